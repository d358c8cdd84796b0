package dev.dice.app.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class HistoryTest {
    /** Ada banks 50 of a roll that would have won, and Bo wins. */
    private static final String BLUNDER = Records.game("Ada Bo",
            "1 1 1 5 3 4; bank 5; 1 1 1 2 3 4; bank 1 1 1");

    private static Person person(History history, String name) {
        return history.people().stream().filter(one -> one.isCalled(name))
                .findFirst().orElseThrow();
    }

    private static List<String> scores(History history) {
        return history.entries().stream().map(entry -> entry.summary()
                .map(GameSummary::scores).orElse(entry.problem())).toList();
    }

    @Test
    void listsGamesAndPadsTheLatestFirst() {
        History history = Records.worked(Records.ADA_WINS, Records.UNFINISHED,
                Records.PAD);
        assertEquals(List.of("ADA 350, Bo 0, Cy 1,200 (won)", "Ada 0, Bo 100",
                "Ada 1,000 (won), Bo 100"), scores(history));
        assertEquals("id0", history.numbered(1).id());
        assertEquals("There is no game 0; they run from 1 to 3.",
                Fixtures.refusal(() -> history.numbered(0)));
    }

    @Test
    void addsUpEachPersonOverGamesAndPadsWhateverTheirNamesCase() {
        History history = Records.worked(Records.ADA_WINS, Records.UNFINISHED,
                Records.PAD);
        assertEquals("[3, 1, 1,000, 40.0%, 0.0%]",
                person(history, "ada").figures().toString());
        assertEquals("[1, 1, 1,200, 0.0%, -]",
                person(history, "Cy").figures().toString());
        assertEquals("Cy", history.people().get(2).name());
    }

    @Test
    void aGameWithLoadedDiceIsReviewedLikeAnyOther() {
        History history = Records.worked(Records.game(
                "basic target=1000 loadout-2=lucky", "Ada Bo",
                "1 1 1 5 3 4; bank 5; 1 1 1 2 3 4; bank 1 1 1"));
        assertTrue(
                person(history, "Ada").lostPerGame().orElseThrow() > 1.0 / 2);
    }

    @Test
    void aResignedGameIsTheOtherPlayersWin() {
        Recorder<GreedState, GreedMove> recorder =
                new Recorder<>(Fixtures.greed("basic target=1000"),
                        Fixtures.people("Ada Bo"), 0, Rolls.TYPED);
        Fixtures.feed(recorder.game(), "1 2 3 3 4 6; bank 1");
        recorder.game().resign(0);
        assertEquals(List.of("Ada 100, Bo 0 (won)"),
                scores(Records.worked(recorder.record().toString())));
    }

    @Test
    void aComputerIsNoPerson() {
        assertEquals(List.of("Ada"), Records
                .worked(Records.ADA_WINS.replace("human \"Bo", "clever \"Bo"))
                .people().stream().map(Person::name).toList());
    }

    @Test
    void theTrendShowsAPersonImprove() {
        final int each = 9;
        List<String> games =
                new ArrayList<>(Collections.nCopies(each, BLUNDER));
        games.addAll(Collections.nCopies(each, Records.ADA_WINS));
        List<Person.Period> trend =
                person(Records.worked(games.toArray(String[]::new)), "Ada")
                        .trend();
        assertEquals("1-3 1.0, 4-6 1.0, 7-9 1.0, 10-12 0.0, 13-15 0.0, "
                + "16-18 0.0",
                trend.stream()
                        .map(period -> period.games() + " " + period.height())
                        .collect(Collectors.joining(", ")));
        assertTrue(trend.get(0).lost() > 1.0 / 2);
    }

    @Test
    void aDamagedRecordHidesNoOther() {
        List<String> listed = scores(Records.worked(Records.ADA_WINS,
                Records.UNFINISHED.replace("\nend", ""), "", Records.PAD));
        assertTrue(listed.get(2).contains("cut off"), listed.get(2));
        assertEquals(2, listed.stream().filter(line -> line.contains("(won)"))
                .count());
    }

    @Test
    void whatWasKeptIsNotWorkedOutAgain() {
        History first = Records.worked(BLUNDER, Records.PAD);
        History second = Records.history(first.toKeep(), BLUNDER, Records.PAD);
        assertFalse(second.step());
        assertEquals(scores(first), scores(second));
        assertEquals(person(first, "Ada").figures(),
                person(second, "Ada").figures());
    }

    @Test
    void butAChangedRecordOrADamagedLineIs() {
        String kept = Records.worked(Records.UNFINISHED).toKeep();
        assertEquals("Still to read: 1 game.",
                Records.history(kept, Records.ADA_WINS).stillToDo());
        assertEquals(1, Records
                .history(kept.replace("100", "900"), Records.UNFINISHED)
                .unread());
    }

    @Test
    void everyGameIsReadBeforeAnyIsReviewed() {
        History history =
                Records.history("", BLUNDER, Records.ADA_WINS, Records.PAD);
        List<String> left = new ArrayList<>();
        while (history.step()) {
            left.add(history.stillToDo());
        }
        assertEquals(List.of("Still to read: 2 games.",
                "Still to read: 1 game.", "Still to review: 2 games.",
                "Still to review: 1 game.", ""), left);
    }

    @Test
    void gamesOfOneMomentGoByTheirIdsAndOneThatIsGoneSaysSo() {
        History history = new History(
                List.of(new HistoryEntry("a", 1, () -> Records.PAD),
                        new HistoryEntry("b", 1, () -> {
                            throw new IllegalArgumentException("It is gone.");
                        })),
                "");
        assertEquals("It is gone.", history.numbered(2).problem());
        assertEquals(1, history.unread());
        assertEquals("There is no saved game yet.",
                Fixtures.refusal(() -> Records.worked().numbered(1)));
    }
}
