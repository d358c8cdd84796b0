package dev.dice.app.review;

import static dev.dice.core.fixtures.Fixtures.feed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.review.Review;
import dev.dice.ai.solve.Solver;
import dev.dice.app.text.Columns;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTextTest {
    private static final int LONGEST_NAME = 40;

    private static <S extends GameState<S, M>, M> Review<S, M>
            review(GameRecord<S, M> record) {
        return Review.of(record, new Solver().solve(record.rules(),
                record.seats().size(), share -> {
                }));
    }

    @Test
    void tellsAGameInPlainWords() {
        Recorder<GreedState, GreedMove> recorder =
                new Recorder<>(Fixtures.greed("basic target=1000"),
                        Fixtures.people("Ann Bo"), 0, Rolls.TYPED);
        feed(recorder.game(), "111234; keep 1; 23466; 111234; bank");
        GameRecord<GreedState, GreedMove> record = recorder.record();
        List<String> summary = ReviewText.summary(review(record));
        assertLinesMatch(List.of(
                "Ann: .* dice; choices cost \\d+% of the chance to win.",
                "Bo: .*lucky dice; no mistakes."), summary);
        assertLinesMatch(List.of("Basic, to 1,000. Bo won.", ">> the key >>",
                "1. Ann, \\d+.\\d% to win",
                "    [1 1 1 2 3 4], keep 1, [2 3 4 6 6] bust",
                "    .* dice .*%; choices cost .*%. Scores: 0 \\| 0",
                ">> Bo's turn and the chart >>", "Over the whole game:",
                summary.get(0), ">> the figures >>", "Ann's costliest choice:",
                "  Turn 1, 1 1 1 2 3 4 with 0 at stake: cost .*%",
                "    Chose to keep 1 and roll 5 dice; better to keep 1 1 1 "
                        + "and bank 1,000.",
                "    Position: basic target=1000 scores=0,0 roll=1,1,1,2,3,4",
                ">> the tallies >>",
                "The rolls were typed in, so there is no seed to check them "
                        + "against."),
                ReviewText.full(record, review(record)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"W", "骰", "🎲"})
    void everyLineFitsWhateverTheNames(String letter) {
        String name = letter.repeat(LONGEST_NAME);
        checkWidths(Fixtures.greed("farkle target=2000"),
                Preset.FARKLE.rules().maxPlayers(), name);
        checkWidths(Fixtures.newDice("target=20 max-dice=5 max-sides=25"), 2,
                name);
    }

    private static <S extends GameState<S, M>, M> void
            checkWidths(Rules<S, M> rules, int players, String name) {
        Recorder<S, M> recorder = new Recorder<>(rules,
                Fixtures.<S, M>anyMovers(players).stream()
                        .map(player -> player.withName(name)).toList(),
                Long.MIN_VALUE, Rolls.SEEDED);
        recorder.game().playToEnd(Fixtures.MAX_TURNS);
        Review<S, M> review = review(recorder.record());
        List<String> lines = ReviewText.full(recorder.record(), review);
        assertEquals(players, ReviewText.summary(review).size());
        assertTrue(lines.containsAll(ReviewText.summary(review)));
        for (String line : lines) {
            assertTrue(Columns.of(line) <= ReviewText.WIDTH, line);
        }
    }

    private static <S extends GameState<S, M>, M> List<String>
            full(Rules<S, M> rules, String names, String steps) {
        Recorder<S, M> recorder =
                new Recorder<>(rules, Fixtures.people(names), 0, Rolls.TYPED);
        feed(recorder.game(), steps);
        return ReviewText.full(recorder.record(), review(recorder.record()));
    }

    @Test
    void aGameAloneIsToldInPoints() {
        assertLinesMatch(List.of("Greed with house rules, 2 rounds. "
                + "Unfinished.", "", "Each turn starts with what it banks .*",
                "with what the dice .*", "", "1. \\d+ points on average",
                "    [1 1 1 2 3 4], keep 1 and bank",
                "    Good dice added \\d+ points; choices cost 900 points. "
                        + "Score: 100",
                "2. \\d+ points on average", "    [1 1 1 5 5 2]",
                "    Good dice added \\d+ points; no mistakes. Score: 100", "",
                "Over the whole game:", "Ann: good dice .* cost 900 points.",
                "", "Ann's costliest choice:",
                "  Turn 1, 1 1 1 2 3 4 with 0 at stake: cost 900 points",
                ">> the choice >>", "  Ann, busts: 0 (0.1)",
                "    1s: 6 (2.0), 2s: 2 (2.0), 3s: 1 (2.0), 4s: 1 (2.0), 5s: 2 "
                        + "(2.0),",
                ">> the rest >>"),
                full(Fixtures.greed("basic rounds=2"), "Ann",
                        "111234; bank 1; 111552"));
    }

    @Test
    void aNewDiceGameIsToldByRounds() {
        assertLinesMatch(List.of("A New Dice Game, to 5. Ann won.", "",
                "Each turn starts .*", ".* adds 5%.",
                "A round is told from its starter's side, .*",
                "two good rolls cancel out. .*", "",
                "1. Ann, .*", ">> the round >>",
                "Ann's chance to win, from .* at the start:", "100% \\|.*",
                ">> the chart >>", "Over the whole game:", "Ann: .*",
                "    Good dice added .*", ">> the choices >>",
                "How often each came up, .*", "  Ann", "    1s: 0 .*",
                ">> the rest >>"),
                full(Fixtures.newDice("target=5 max-dice=2 max-sides=8"),
                        "Ann Bo", "1; 8; 8; 1"));
    }

    @Test
    void theSeedIsCheckedAndAnEstimateIsOwnedUpTo() {
        Recorder<GreedState, GreedMove> recorder =
                new Recorder<>(Fixtures.greed("basic target=500"),
                        Fixtures.people("Ann Bo Cy"), 2, Rolls.SEEDED);
        assertLinesMatch(List.of("Basic, to 500. Unfinished.",
                "This game is not solved exactly, .*", "",
                "Ann's chance to win, from about .*", ">> the rest >>",
                "Every roll follows from the seed, 2."),
                ReviewText.full(recorder.record(), review(recorder.record())));
        feed(recorder.game(), "111111");
        assertLinesMatch(List.of(">> the review >>",
                "Not every roll follows from the seed, 2: the record has been "
                        + "changed."),
                ReviewText.full(recorder.record(), review(recorder.record())));
    }
}
