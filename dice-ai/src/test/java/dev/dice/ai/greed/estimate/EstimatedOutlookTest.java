package dev.dice.ai.greed.estimate;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.Solutions;
import dev.dice.ai.WinChances;
import dev.dice.ai.solve.Solver;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Quick grades; {@code ./bench grades} has those at full size. */
class EstimatedOutlookTest {
    private static final double MOST_LOST_IN_A_GAME = 0.05;
    private static final double MOST_LOST_BY_A_MOVE = 1.5;
    private static final double MOST_POINTS_OFF = 3;
    private static final int GAMES = 30;
    private static final int TURNS = 600;

    private static Advisor<GreedState, GreedMove> estimate(GreedRules rules) {
        return new Solver().estimate(rules);
    }

    private static void assertGood(Grades grades) {
        assertTrue(grades.lossPerGame() <= MOST_LOST_IN_A_GAME,
                "lost " + grades.lossPerGame());
        assertTrue(grades.worstMove().points() <= MOST_LOST_BY_A_MOVE,
                grades.worstMove()::toString);
        assertTrue(grades.worstChance().points() <= MOST_POINTS_OFF,
                grades.worstChance()::toString);
        assertTrue(grades.worstDisagreement().points() <= MOST_POINTS_OFF,
                grades.worstDisagreement()::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"greed", "farkle target=3000", "cinq-mille",
            "vijfduizenden target=2500", "facebook target=1500 floor=on"})
    void twoPlayersAreAdvisedNearlyAsWellAsByTheSolution(String text) {
        GreedRules rules = greed(text);
        assertGood(new Grades(estimate(rules),
                Grades.truthOf(Solutions.expert(rules))).play(2, GAMES)
                .seek(TURNS));
    }

    @ParameterizedTest
    @CsvSource({"five-dice target=450, 3"})
    void soAreThree(String text, int players) {
        GreedRules rules = greed(text);
        PlainTrioSolver truth = new PlainTrioSolver(rules).solve();
        assertGood(new Grades(estimate(rules), truth).play(players, GAMES)
                .seek(GAMES, truth.positions()));
    }

    @ParameterizedTest
    @CsvSource({"greed target=2000, 0.417 0.324 0.259",
            "farkle target=1000, 0.406 0.323 0.271",
            "greed target=2000 piggyback=on opening=500, 0.580077370 "
                    + "0.419922630",
            "greed-300 target=2000 bust-penalty=1000, 0.514 0.486",
            "greed minimum-bank=5000 bust-penalty=5000, 0.5 0.5"})
    void knowsTheReferenceChances(String text, String chances) {
        final double near = 0.005;
        double[] known = Arrays.stream(chances.split(" "))
                .mapToDouble(Double::parseDouble).toArray();
        GreedRules rules = greed(text);
        assertArrayEquals(known, Grades.truthOf(estimate(rules))
                .chances(rules.start(known.length)), near);
    }

    /** The chances are those of playing each move out 20,000 times. */
    @ParameterizedTest
    @CsvSource({"farkle, 8650 9800 0, 500, 26666, bank 6 6 6, 0.424",
            "five-dice, 2900 2950 1000, 150, 415, keep 1 5, 0.496",
            "zilch, 9250 9950, 600, 32361, bank 1, 0.439"})
    void doesNotCrossTheTargetWithALeadThatWillNotHold(String rules,
            String scores, int atStake, String roll, String move,
            double chance) {
        final double near = 0.015;
        GreedState state = facing(rules, scores, atStake, roll);
        Advisor<GreedState, GreedMove> advisor = estimate(state.rules());
        RatedMove<GreedMove> best = advisor.rank(state).get(0);
        assertEquals(move, state.notation(best.move()));
        assertEquals(chance, best.winChance(), near);
        assertEquals(chance,
                WinChances.of(advisor, state.play(best.move())).get(0), near);
    }

    @ParameterizedTest
    @CsvSource({"farkle-ten rounds=2, 0 0", "farkle-ten rounds=1, 0 0 0",
            "five-dice piggyback=on target=1000, 300 600",
            "five-dice target=1000, 300 800 0 700"})
    void chancesAreThoseOfPlayingOut(String text, String scores) {
        final int games = 4000;
        final double near = 0.03;
        GreedState state = greed(text).position(numbers(scores));
        Advisor<GreedState, GreedMove> advisor = estimate(state.rules());
        assertArrayEquals(PlayOuts.shares(advisor, state, games),
                Grades.truthOf(advisor).chances(state), near);
    }

    @ParameterizedTest
    @ValueSource(strings = {"greed target=1000000", "facebook target=100000",
            "farkle-ten rounds=100"})
    void aLongGameStartsNearlyEven(String text) {
        final double near = 0.02;
        GreedRules rules = greed(text);
        assertEquals(1.0 / 2, estimate(rules).winChance(rules.start(2)), near);
    }

    @ParameterizedTest
    @CsvSource({"five-dice, 1000 2500, 0 500 900"})
    void answersDoNotDependOnEarlierQuestions(String text, String two,
            String three) {
        GreedRules rules = greed(text);
        Advisor<GreedState, GreedMove> asked =
                new Solver().withMemory(0).estimate(rules);
        asked.winChance(rules.position(numbers(three)));
        GreedState state = rules.position(numbers(two));
        assertEquals(
                new Solver().withMemory(0).estimate(rules).winChance(state),
                asked.winChance(state));
    }
}
