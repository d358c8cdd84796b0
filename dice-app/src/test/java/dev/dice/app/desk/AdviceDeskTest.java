package dev.dice.app.desk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Waiting;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.Positions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceDeskTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            12346                 | scores=0,0
            123466                | scores=0,0 roll=1,2,3,4,6,6
            123466 GO_ON          | scores=0,0 turn=100 left=5
            123466 5              | scores=0,0 turn=100 left=5
            123466 52236          | scores=0,0 turn=100 roll=5,2,2,3,6
            123466 7              | scores=0,0 roll=1,2,3,4,6,6
            123466 #1             | scores=100,0 seat=2
            123466 #2             | scores=0,0 roll=1,2,3,4,6,6
            123466 BUST           | scores=0,0 seat=2
            123466 ERASE 1        | scores=0,0 roll=1,2,3,4,6,1
            123466 5 UNDO UNDO    | scores=0,0 roll=1,2,3,4,6,6
            223346                | scores=0,0 seat=2
            223346 ERASE 5        | scores=0,0 roll=2,2,3,3,4,5
            111223 5 BUST         | scores=0,0 roll=1,1,1,2,2,3
            111223 GO_ON 350 GO_ON| scores=1000,350
            BUST 3500 ERASE GO_ON | scores=0,350
            BUST 350 GO_ON UNDO   | scores=0,0 seat=2
            SWITCH 600 GO_ON      | scores=600,0 seat=2
            BUST SWITCH 123466    | scores=0,0 seat=2 roll=1,2,3,4,6,6
            UNDO ERASE GO_ON #0   | scores=0,0
            """)
    void tapsFollowTheGame(String taps, String position) {
        assertEquals("greed " + position,
                FakeDesk.at("greed scores=0,0").tap(taps).position());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "desk-words.csv", delimiter = '|',
            quoteCharacter = '"')
    void itSaysWhatHappenedAndWhatIsDue(String position, String taps,
            String words) {
        assertEquals(words, FakeDesk.at(position).tap(taps).words());
    }

    @Test
    void theLastFaceBringsTheMovesAndMarksTheDiceToKeep() {
        FakeDesk fake = FakeDesk.at("greed scores=0,0").tap("23146");
        assertEquals(List.of(), fake.view().moves());
        DeskView view = fake.tap("6").view();
        assertEquals(
                List.of("Keep 1 and roll 5 dice, 7.7% to bust",
                        "Keep 1 and bank 100"),
                view.moves().stream()
                        .map(move -> move.words()
                                + move.odds().replaceFirst(".* to win", ""))
                        .toList());
        assertEquals("[TO_ROLL, TO_ROLL, KEPT, TO_ROLL, TO_ROLL, TO_ROLL]",
                view.entry().dice().stream().map(BoardView.TableDie::fate)
                        .toList().toString());
        assertTrue(view.keys().contains(new DeskView.KeyView(
                DeskAction.Key.GO_ON, "Roll 5 dice", true)));
    }

    @Test
    void aFaceTappedBeforeTheAdviceMakesNoMove() {
        FakeDesk fake = FakeDesk.at("greed scores=0,0").tap("12346");
        fake.desk().act(new DeskAction.Digit(2));
        fake.desk().act(new DeskAction.Digit(2));
        assertEquals("greed scores=0,0 roll=1,2,3,4,6,2",
                fake.settle().position());
    }

    @Test
    void itEstimatesUntilTheSolveEndsAndThenTurnsExact() {
        FakeDesk fake =
                FakeDesk.at("greed target=1000 scores=0,0").tap("123466");
        fake.desk().receive(SolveResult.progress(fake.requests().get(0), 2));
        assertEquals(new Waiting("Solving", 2), fake.view().solving());
        assertTrue(fake.view().outlook().endsWith("(estimate)"));
        assertTrue(fake.view().moves().get(0).odds().startsWith("about "));
        DeskView view = fake.endSolve().view();
        assertEquals(Waiting.NONE, view.solving());
        assertEquals(
                "Your chance: " + view.moves().get(0).odds()
                        .replaceFirst(" to win.*", "") + " (exact)",
                view.outlook());
    }

    @Test
    void aFaceNeverStandsForAdviceThatTheSolveHasChanged() {
        GreedRules rules = (GreedRules) Positions
                .read("greed target=2000 scores=0,0").rules();
        Advisor<GreedState, GreedMove> estimate =
                GameSolvers.advisor(rules, null);
        Advisor<GreedState, GreedMove> exact = GameSolvers.advisor(rules,
                GameSolvers.solve(rules, Workers.ONE, share -> {
                }));
        GreedState state = IntStream.range(0, rules.target())
                .filter(score -> score % rules.pointStep() == 0).boxed()
                .flatMap(score -> DistinctRoll.all(rules.dice()).stream().map(
                        roll -> rules.position(score, score).roll(roll.dice())))
                .filter(rolled -> rolled.phase() == Phase.MOVE
                        && !exact.choose(rolled, null).banks()
                        && !exact.choose(rolled, null)
                                .equals(estimate.choose(rolled, null)))
                .findFirst().orElseThrow();
        FakeDesk fake = new FakeDesk().start(state)
                .tap(state.turn().roll().toString()).endSolve().tap("1");
        assertEquals(state.positionText(), fake.position());
        assertEquals("Solving has changed the best move.",
                fake.view().news().text());
        assertEquals(state.play(exact.choose(state, null)).positionText(),
                fake.tap("GO_ON").position());
    }

    @Test
    void theChanceIsTheUsersOnAnOpponentsTurnToo() {
        assertEquals("Your chance: <0.1% (estimate)",
                FakeDesk.at("greed scores=0,9950 seat=2").view().outlook());
        assertEquals("Your chance: <0.1% (estimate)", FakeDesk
                .at("greed scores=0,5000,9950 seat=2").view().outlook());
    }

    @Test
    void onlyOtherRulesStartAnotherSolve() {
        FakeDesk fake = FakeDesk.at("greed scores=0,0")
                .start(Positions.read("greed scores=50,0"));
        assertEquals(1, fake.requests().size());
        fake.start(Positions.read("greed scores=0,0,0"));
        assertEquals(1, fake.requests().size());
        assertEquals(1, fake.cancelled());
        assertEquals(Waiting.NONE, fake.view().solving());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "desk-corrections.csv", delimiter = '|',
            quoteCharacter = '"')
    void aCorrectionKeepsWhatItDoesNotName(String position, String taps,
            String scores, int seat, String points, int dice, String result) {
        FakeDesk fake = FakeDesk.at(position).tap(taps);
        String before = fake.position();
        boolean accepted = fake.desk()
                .act(new DeskAction.Correct(
                        new TypedScores(List.of(scores.split(";", -1)), seat, 0,
                                1, fake.view().standing().busts()),
                        new TurnSoFar(points, dice, Dice.of(), false,
                                List.of())));
        assertEquals(result,
                accepted ? fake.position() : fake.desk().refusal());
        assertEquals(before, fake.tap(accepted ? "UNDO" : "").position());
    }

    @Test
    void aRefusedStartLeavesTheGameAsItWas() {
        FakeDesk fake = FakeDesk.at("greed scores=50,0");
        assertFalse(fake.desk().act(new DeskAction.Start(Preset.FARKLE.rules(),
                "lots", new TypedScores(List.of("", ""), 0))));
        assertTrue(fake.desk().refusal().contains("'lots'"));
        assertEquals("greed scores=50,0", fake.position());
        fake.act(new DeskAction.Start(Preset.FARKLE.rules(), "2,000",
                new TypedScores(List.of(" ", "1 500"), 1)));
        assertEquals("farkle target=2000 scores=0,1500 seat=2",
                fake.position());
    }

    @Test
    void aNewDiceGameAdvisesTheUsersPicksOnly() {
        FakeDesk fake =
                FakeDesk.at("new-dice max-dice=9 max-sides=9 scores=0,0");
        String best = fake.view().moves().get(0).words();
        assertEquals(best.replace("Pick", "You picked") + ".",
                fake.tap("GO_ON").view().news().text());
        assertEquals(List.of(), fake.view().moves());
    }
}
