package dev.dice.ai.greed;

import static dev.dice.core.fixtures.Fixtures.after;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Solutions;
import dev.dice.ai.arena.Arena;
import dev.dice.ai.arena.ArenaResult;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.model.TurnValues;
import dev.dice.ai.review.Review;
import dev.dice.ai.review.Tally;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadedDiceTest {
    private static final String DUEL =
            "kingdom-come target=1500 loadout-1=2 x odd,devils-head "
                    + "loadout-2=weighted";
    private static final double DIGITS = 1e-7;

    /** A turn's total, counting no more than a cap. */
    private record Capped(int cap) implements Stakes {
        @Override
        public double afterBust() {
            return 0;
        }

        @Override
        public double afterBank(int total, int diceLeft) {
            return (double) Math.min(total, cap) / cap;
        }

        @Override
        public double afterWin(int total) {
            return 1;
        }

        @Override
        public int leastBank() {
            return 1;
        }

        @Override
        public int mostTotal() {
            return Integer.MAX_VALUE / 2;
        }

        @Override
        public int toTarget() {
            return cap;
        }
    }

    @Test
    void reproducesTheBestExpectedTurn() {
        final double reference = 784.2982972;
        assertEquals(reference, TurnOdds.of(greed(DUEL)).mean(), DIGITS);
    }

    /** As published by yawkat/kcd2dicesim. */
    @ParameterizedTest
    @CsvSource({"fair, 427.3438284", "'5 x fair,aranka', 502.9483189"})
    void reproducesACappedTurn(String dice, double published) {
        final int cap = 3000;
        GreedRules rules = greed("kingdom-come loadout=" + dice);
        TurnModel model = new TurnModel(rules);
        TurnTable table = new TurnTable(model, new Capped(model.units(cap)), 0,
                model.units(cap));
        GreedState state = after(rules.start(2), "1 2 2 3 3 4");
        assertEquals(published,
                cap * state.legalMoves().stream()
                        .mapToDouble(move -> table.gain(state.turn(), move))
                        .max()
                        .orElseThrow(),
                DIGITS);
    }

    /**
     * As published by phlip9/kcddice, which plays for the capped mean. Playing
     * for the target alone reaches it far more often.
     */
    @ParameterizedTest
    @CsvSource({"2 x odd, 0.002930167657",
            "'odd,2 x 368:105:105:105:105:212', 0.007138207154"})
    void reproducesTheChanceOfAWholeGameInOneTurn(String dice,
            double published) {
        final double digits = 1e-12;
        TurnModel model = new TurnModel(greed("kingdom-come loadout=" + dice));
        double[] endings = new TurnValues(model, new Capped(model.target()), 0,
                2 * model.target()).endings(0);
        assertEquals(published,
                Arrays.stream(endings).skip(model.target()).sum(), digits);
        assertTrue(model.reach(model.target()) > 2 * published);
    }

    @Test
    void aBustsChanceIsThatOfTheDiceInHand() {
        final int atStake = 400;
        final double neitherScores = (7.0 / 15) * (4.0 / 6);
        GreedState two = greed(DUEL).start(2).withTurn(atStake, 2);
        assertEquals(neitherScores,
                TurnOdds.bustChance(two.withDiceInHand(0, 2 + 1)),
                DIGITS);
        assertEquals(neitherScores,
                TurnOdds.bustChance(after(two.withDiceInHand(0, 2 + 1), "1 2")),
                DIGITS);
    }

    @Test
    void adviceKeepsTheDieThatRollsWorse() {
        GreedRules rules = greed(DUEL);
        GreedState state = after(rules.start(2, 1), "1 2 3 1 4 6");
        List<String> rolling = Solutions.expert(rules).rank(state).stream()
                .map(rated -> state.notation(rated.move())).toList();
        assertTrue(
                rolling.indexOf("keep _ _ _ 1 _ _") >= 0
                        && rolling.indexOf("keep _ _ _ 1 _ _")
                                < rolling.indexOf("keep 1"),
                rolling.toString());
    }

    /** Within three and a half standard errors, going first and second. */
    @Test
    void simulatedGamesAgreeWithTheSolver() {
        final int games = Boolean.getBoolean("long") ? 2_000_000 : 20_000;
        final double errors = 3.5;
        GreedRules rules = greed(DUEL);
        Advisor<GreedState, GreedMove> expert = Solutions.expert(rules);
        Arena<GreedState, GreedMove> arena = new Arena<>(rules,
                List.of(Player.of("A", expert), Player.of("B", expert)))
                .withSeed(1);
        ArenaResult result = arena.run(games);
        for (int player = 0; player < 2; player++) {
            double predicted = expert.winChance(rules.start(2, player));
            assertEquals(predicted, result.winRate(player, 0).rate(), errors
                    * Math.sqrt(predicted * (1 - predicted) / (games / 2.0)));
        }
        assertTrue(arena.replay(2).toString().contains("\nfirst 2\n"));
    }

    @Test
    void anEstimateIsNearTheSolution() {
        final double promised = 0.03;
        final int games = 40;
        GreedRules rules = greed(DUEL);
        Advisor<GreedState, GreedMove> exact = Solutions.expert(rules);
        Advisor<GreedState, GreedMove> estimate =
                GameSolvers.advisor(rules, null);
        for (int seed = 0; seed < games; seed++) {
            Moderator<GreedState, GreedMove> game = new Moderator<>(rules,
                    List.of(Player.of("A", exact), Player.of("B", exact)),
                    seed);
            game.addListener(
                    event -> assertEquals(exact.winChance(event.before()),
                            estimate.winChance(event.before()), promised));
            game.playToEnd(Fixtures.MAX_TURNS);
        }
    }

    @Test
    void afterOneLeavesTheOthersAreAdvisedOnTheirOwnDice() {
        GreedRules three = greed(
                "kingdom-come target=1000 loadout-1=pie loadout-3=weighted");
        GreedRules two = greed("kingdom-come target=1000 loadout-2=weighted");
        assertEquals(GameSolvers.advisor(two, null).winChance(two.start(2)),
                GameSolvers.advisor(three, null)
                        .winChance(three.start(2 + 1).afterLeaving(0)),
                DIGITS);
    }

    @Test
    void aReviewExpectsEachDiesOwnFaces() {
        GreedRules rules = greed("kingdom-come target=500 loadout-1=6 x pie");
        Advisor<GreedState, GreedMove> estimate =
                GameSolvers.advisor(rules, null);
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(rules,
                Fixtures.people("Ann Bo"), 0, Rolls.TYPED);
        Fixtures.feed(recorder.game(), "1 1 2 3 4 4");
        List<Tally> faces =
                Review.of(recorder.record(), estimate).players().get(0).faces();
        assertEquals(rules.dice(), faces.size());
        assertEquals(rules.dice() * rules.loadout(0).die(0).chance(1),
                faces.get(0).expected(), DIGITS);
    }
}
