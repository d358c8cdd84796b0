package dev.dice.ai.greed.strategy;

import dev.dice.ai.strategy.CleverMood;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Chance;
import dev.dice.core.Takeover;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/**
 * Banks once one more roll would lose more than it gains, with that point
 * moved by its mood.
 */
public final class CleverBankPolicy implements BankPolicy {
    private static final double DARING_WHEN_LEVEL = 0.9;
    private static final double DARING_WHEN_LEADING = 1.2;
    private static final double DARING_WHEN_BEHIND = 1.6;

    /**
     * By dice left: the stake at which a roll's expected gain equals its
     * expected loss.
     */
    private final double[] breakEven;

    // By dice left: a roll's expected gain, and its chance of a bust.
    private final double[] gains;
    private final double[] busts;
    private final GreedRules rules;

    /** Works out the break-even points of a rule set. */
    public CleverBankPolicy(GreedRules rules) {
        this.rules = rules;
        breakEven = new double[rules.dice() + 1];
        gains = new double[breakEven.length];
        busts = new double[breakEven.length];
        for (int dice = rules.dice(); dice > 0; dice--) {
            double gain = 0;
            double bust = 0;
            for (DistinctRoll roll : DistinctRoll.all(dice)) {
                int points = rules.scoring().best(roll.dice()).points();
                boolean hot = points > 0
                        && rules.scoring().worthOfKeep(roll.dice()) == points;
                gain += roll.chance()
                        * (points + (hot ? gains[rules.dice()] : 0));
                bust += points == 0 ? roll.chance() : 0;
            }
            breakEven[dice] = gain / bust;
            gains[dice] = gain;
            busts[dice] = bust;
        }
    }

    @Override
    public boolean banks(GreedState state, int points, int diceLeft,
            Chance chance) {
        RulesCheck.check(rules, state);
        int score = state.score(state.seat());
        CleverMood mood = CleverMood.of(score - state.bestOpponentScore(),
                state.rules().target());
        return points >= breakEven[diceLeft] * (mood == CleverMood.LEVEL
                ? DARING_WHEN_LEVEL : mood == CleverMood.LEADING
                        ? DARING_WHEN_LEADING : DARING_WHEN_BEHIND);
    }

    /**
     * Takes over if it expects more in hand after one roll than from a fresh
     * one.
     */
    @Override
    public boolean takesOver(Takeover offer, Chance chance) {
        return (1 - busts[offer.dice()]) * offer.points() + gains[offer.dice()]
                > gains[rules.dice()];
    }
}
