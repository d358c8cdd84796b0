package dev.dice.ai.greed.advisor;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Matches;
import dev.dice.ai.RatedMove;
import dev.dice.ai.solve.Solver;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Toggle;
import dev.dice.testing.GreedArbitraries;
import java.util.Collections;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedAdvisorTest {
    private static final double EXACT = 1e-8;
    private static final Advisor<GreedState, GreedMove> BASIC =
            new Solver().solve(greed("basic"));

    @ParameterizedTest
    @CsvSource({"0 0, 0.5369530318", "0 200, 0.5040021883"})
    void knowsTheReferenceChances(String scores, double chance) {
        assertEquals(chance,
                BASIC.winChance(greed("basic").position(numbers(scores))),
                EXACT);
    }

    @ParameterizedTest
    @CsvSource({"farkle, 500 30000000, 0, 111155, keep 1 1 1 1 5 5",
            "farkle, 500 30000, 0, 123446, keep 1",
            "basic target=1000000, 900000 0, 2000, 152234, keep 1",
            "basic target=1000000, 900000 0, 2000, 123, bank 1",
            "basic, 9900 9950, 0, 115234, bank 1 1 5"})
    void playsSensiblyWhenTheGameIsLostOrWon(String rules, String scores,
            int atStake, String roll, String move) {
        GreedState state = facing(rules, scores, atStake, roll);
        assertEquals(move, state.notation(
                new Solver().estimate(state.rules()).choose(state, null)));
    }

    @Test
    void refusesAnotherRuleSet() {
        assertThrows(IllegalArgumentException.class,
                () -> BASIC.winChance(greed("greed").start(2)));
    }

    /**
     * Ties the advisor to the engine: each value is the average, or the best,
     * of the states that the engine leads to.
     */
    @Property(seed = "12", tries = 25)
    void everyChanceFollowsFromTheStatesAfterIt(
            @ForAll("solvable") GreedRules rules, @ForAll long seed) {
        final int steps = 25;
        Advisor<GreedState, GreedMove> advisor = new Solver().solve(rules);
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(2), seed);
        for (int i = 0; i < steps && !game.isOver(); i++) {
            GreedState state = game.state();
            ToDoubleFunction<GreedState> mine =
                    after -> after.seat() == state.seat()
                            ? advisor.winChance(after)
                            : 1 - advisor.winChance(after);
            if (state.phase() == Phase.ROLL) {
                assertEquals(DistinctRoll.all(state.diceToRoll()).stream()
                        .mapToDouble(roll -> roll.chance()
                                * mine.applyAsDouble(state.roll(roll.dice())))
                        .sum(), advisor.winChance(state), EXACT);
            }
            double last = 1;
            for (RatedMove<GreedMove> rated : advisor.rank(state)) {
                assertEquals(mine.applyAsDouble(state.play(rated.move())),
                        rated.winChance(), EXACT);
                assertTrue(rated.winChance() <= last);
                last = rated.winChance();
            }
            game.step();
        }
    }

    @Property(seed = "13", tries = 12)
    void simulatedGamesAgreeWithThePrediction(
            @ForAll("solvable") GreedRules rules) {
        final int games = 10_000;
        Advisor<GreedState, GreedMove> advisor = new Solver().solve(rules);
        assertEquals(advisor.winChance(rules.start(2)),
                Matches.firstSeatShare(rules, advisor, advisor, games),
                Matches.noise(games));
    }

    @Property(seed = "14", tries = 30)
    void theEstimatingExpertPlaysLegallyUnderAnyRules(
            @ForAll("rules") GreedRules rules,
            @ForAll @IntRange(min = 2, max = 8) int players) {
        final int turns = 150;
        Moderator<GreedState, GreedMove> game = new Moderator<>(rules,
                Collections.nCopies(players,
                        Player.of("Expert", new Solver().estimate(rules))),
                players);
        assertTrue(game.playToEnd(turns) || game.turns() == turns);
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }

    @Provide
    Arbitrary<GreedRules> solvable() {
        return rules().map(rules -> rules.with(GreedSettings.BUST_PENALTY, 0)
                .with(GreedSettings.WIPE, Toggle.OFF)
                .with(GreedSettings.ROUNDS, 0)
                .with(GreedSettings.PIGGYBACK, Toggle.OFF));
    }
}
