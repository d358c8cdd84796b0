package dev.dice.ai.review;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.ai.solve.Solver;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Toggle;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.testing.GreedArbitraries;
import dev.dice.testing.NewDiceArbitraries;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private static final double EXACT = 1e-7;

    @Property(seed = "18", tries = 30)
    void inGreedLuckAndLossesAddUpToTheResult(
            @ForAll("greedRules") GreedRules rules, @ForAll long seed) {
        check(rules, seed);
    }

    @Property(seed = "19", tries = 30)
    void andInANewDiceGame(@ForAll("newDiceRules") NewDiceRules rules,
            @ForAll long seed) {
        check(rules, seed);
    }

    private static <S extends GameState<S, M>, M> void check(Rules<S, M> rules,
            long seed) {
        Advisor<S, M> advisor = new Solver().solve(rules);
        List<Player<S, M>> anyone = anyMovers(1);
        Recorder<S, M> recorder = new Recorder<>(rules,
                List.of(anyone.get(0), Player.of("Expert", advisor)), seed,
                Rolls.SEEDED);
        assertTrue(recorder.game().playToEnd(Fixtures.MAX_TURNS));
        Review<S, M> review = Review.of(recorder.record(), advisor);
        PlayerReview<S, M> first = review.players().get(0);
        PlayerReview<S, M> expert = review.players().get(1);
        double result = 1 - recorder.game().state().winner();
        assertTrue(review.isExact());
        assertEquals(result, review.winChances().get(0) + first.luck()
                - first.lost() - expert.luck() + expert.lost(), EXACT);
        assertEquals(result, review.winChances().get(review.turns().size()));
        assertEquals(0, expert.lost());
        assertEquals(recorder.game().turns(), review.turns().size());
        assertEquals(first.luck() - expert.luck(),
                review.turns().stream().mapToDouble(
                        turn -> turn.seat() == 0 ? turn.luck() : -turn.luck())
                        .sum(),
                EXACT);
    }

    @Provide
    Arbitrary<GreedRules> greedRules() {
        return GreedArbitraries.rules()
                .map(rules -> rules.with(GreedSettings.BUST_PENALTY, 0)
                        .with(GreedSettings.WIPE, Toggle.OFF)
                        .with(GreedSettings.ROUNDS, 0)
                        .with(GreedSettings.PIGGYBACK, Toggle.OFF));
    }

    @Provide
    Arbitrary<NewDiceRules> newDiceRules() {
        return NewDiceArbitraries.rules();
    }

    @Test
    void namesTheBlunderAndCountsTheDice() {
        GreedRules rules = greed("basic target=2000");
        Recorder<GreedState, GreedMove> recorder =
                new Recorder<>(rules, people("Ann Bo Cy"), 0, Rolls.TYPED);
        feed(recorder.game(), "111234; keep 1; 23466; 122334");
        Review<GreedState, GreedMove> review =
                Review.of(recorder.record(), new Solver().estimate(rules));
        PlayerReview<GreedState, GreedMove> ann = review.players().get(0);
        assertFalse(review.isExact());
        assertEquals(
                List.of(rules.start(review.players().size()),
                        review.turns().get(0).after()),
                review.turns().stream().map(TurnReview::before).toList());
        assertEquals(recorder.game().state(), review.turns().get(1).after());
        Mistake<GreedState, GreedMove> blunder = ann.worst().get(0);
        assertEquals("1: keep 1, not bank 1 1 1",
                blunder.turn() + ": "
                        + blunder.state().notation(blunder.played()) + ", not "
                        + blunder.state().notation(blunder.better()));
        assertEquals(List.of(ann.lost(), ann.lost()),
                List.of(blunder.lost(), review.turns().get(0).lost()));
        assertEquals("[3, 2, 2, 2, 0, 2]",
                ann.faces().stream().map(Tally::count).toList().toString());
        assertEquals(1, ann.busts().count());
        assertEquals(
                TurnOdds.bustChance(rules, rules.dice())
                        + TurnOdds.bustChance(rules, rules.dice() - 1),
                ann.busts().expected(), EXACT);
    }

    @ParameterizedTest
    @CsvSource({"111554; bank; 122334, false", "111554; bank; take, ",
            "522334; bank; take, true"})
    void gradesTheAnswerToAnOffer(String steps, Boolean wronglyTaken) {
        GreedRules rules = greed("basic piggyback=on triple-ones=3000");
        Recorder<GreedState, GreedMove> recorder =
                new Recorder<>(rules, people("Ann Bo"), 1, Rolls.TYPED);
        feed(recorder.game(), steps);
        assertEquals(wronglyTaken == null ? List.of() : List.of(wronglyTaken),
                Review.of(recorder.record(), new Solver().estimate(rules))
                        .players().get(1).mistakes().stream()
                        .filter(Mistake::isTakeover).map(Mistake::tookOver)
                        .toList());
    }
}
