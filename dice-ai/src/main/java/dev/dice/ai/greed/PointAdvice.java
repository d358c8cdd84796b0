package dev.dice.ai.greed;

import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.strategy.MaxScore;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.List;

/**
 * Rates Greed's moves by the points that the turn can be expected to bank, as
 * {@code max-score} does. That is the advice for one who plays alone.
 * Thread-safe.
 *
 * <pre>{@code
 * GreedRules rules = Preset.FARKLE_TEN.rules();
 * GreedState state = rules.start(1).roll(Dice.parse("115236"));
 * PointAdvice.Rated best = PointAdvice.of(rules).rank(state).get(0);
 * System.out.println(state.notation(best.move()) + ": " + best.points());
 * }</pre>
 */
public final class PointAdvice {
    private final GreedRules rules;
    private final MaxScore maxScore;

    /**
     * A legal move and what it is worth.
     *
     * @param move the move
     * @param points what the turn banks on average after it
     */
    public record Rated(GreedMove move, double points) {
    }

    private PointAdvice(GreedRules rules) {
        this.rules = rules;
        maxScore = new MaxScore(TurnModel.of(rules, Lookahead.BRIEF));
    }

    /**
     * Makes the advice for a rule set. A state under any other is refused with
     * an {@link IllegalArgumentException}.
     */
    public static PointAdvice of(GreedRules rules) {
        return new PointAdvice(rules);
    }

    /**
     * Returns what the turn banks on average from here on; 0 once the game is
     * over.
     */
    public double expectedPoints(GreedState state) {
        RulesCheck.check(rules, state);
        if (state.phase() == Phase.ROLL) {
            return maxScore.table(state).roll(state.turn()) * rules.pointStep();
        }
        return state.phase() == Phase.OVER ? 0 : rank(state).get(0).points();
    }

    /**
     * Returns each choice of faces once, best first; none unless a move is
     * due.
     */
    public List<Rated> rank(GreedState state) {
        RulesCheck.check(rules, state);
        List<Rated> ranked = new ArrayList<>();
        if (state.phase() == Phase.MOVE) {
            TurnTable table = maxScore.table(state);
            for (GreedMove move : table.ranked(state,
                    maxScore.richest(state, table))) {
                ranked.add(new Rated(move,
                        table.gain(state.turn(), move) * rules.pointStep()));
            }
        }
        return List.copyOf(ranked);
    }
}
