package dev.dice.ai.greed;

import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.strategy.BestKeepStrategy;
import dev.dice.ai.greed.strategy.CleverBankPolicy;
import dev.dice.ai.greed.strategy.MaxScore;
import dev.dice.ai.greed.strategy.RandomBankPolicy;
import dev.dice.core.Strategy;
import dev.dice.core.TakeoverStrategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;

/**
 * The built-in Greed players that need no solved game. Each takes a bank that
 * wins, and none banks a losing total on its last turn. Each is a
 * {@link TakeoverStrategy}. The expert is
 * {@link dev.dice.ai.solve.Solver#solve}'s advisor.
 *
 * <pre>{@code
 * GreedRules rules = Preset.GREED.rules();
 * GreedState state = rules.start(2).roll(Dice.parse("115236"));
 * GreedMove move =
 *         GreedBot.MAX_SCORE.create(rules).choose(state, new SplitMix64(1));
 * System.out.println(state.notation(move));
 * }</pre>
 */
public enum GreedBot implements GreedProvider {
    /** Takes the best keep and banks half the time. */
    RANDOM,

    /** Takes the best keep and banks nine times in ten. */
    COWARD,

    /** Takes the best keep and banks one time in ten. */
    GAMBLER,

    /**
     * Takes the best keep, and weighs the turn's points against the dice left:
     * careful when level, riskier when leading, riskiest when behind.
     */
    CLEVER,

    /**
     * Chooses the keep, and when to bank, for the most points from this turn
     * on average.
     */
    MAX_SCORE;

    // How often each banks, in percent.
    private static final int RANDOM_BANKS = 50;
    private static final int COWARD_BANKS = 90;
    private static final int GAMBLER_BANKS = 10;

    @Override
    public String id() {
        return Text.key(name());
    }

    @Override
    public Strategy<GreedState, GreedMove> create(GreedRules rules) {
        if (this == MAX_SCORE) {
            return new MaxScore(TurnModel.of(rules, Lookahead.BRIEF));
        }
        if (this == CLEVER) {
            return new BestKeepStrategy(new CleverBankPolicy(rules));
        }
        int percent = this == RANDOM ? RANDOM_BANKS
                : this == COWARD ? COWARD_BANKS : GAMBLER_BANKS;
        return new BestKeepStrategy(new RandomBankPolicy(percent));
    }

    @Override
    public String toString() {
        return id();
    }
}
