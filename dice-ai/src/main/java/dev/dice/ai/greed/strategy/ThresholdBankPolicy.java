package dev.dice.ai.greed.strategy;

import dev.dice.core.Chance;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedState;
import java.util.List;

/** Banks once the turn is worth enough, and starts every turn afresh. */
public final class ThresholdBankPolicy implements BankPolicy {
    private final List<Integer> thresholds;

    /** Takes one threshold, or one each for 1, 2... dice left to roll. */
    public ThresholdBankPolicy(List<Integer> thresholds) {
        this.thresholds = List.copyOf(thresholds);
    }

    @Override
    public boolean banks(GreedState state, int points, int diceLeft,
            Chance chance) {
        return points
                >= thresholds.get(Math.min(diceLeft, thresholds.size()) - 1);
    }

    @Override
    public boolean takesOver(Takeover offer, Chance chance) {
        return false;
    }
}
