package dev.dice.ai.greed.strategy;

import dev.dice.core.Chance;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedState;

/**
 * Takes the safe way by chance, whatever is at stake.
 *
 * @param percent how often it banks, and how often it starts afresh
 */
public record RandomBankPolicy(int percent) implements BankPolicy {
    private static final int PERCENT = 100;

    @Override
    public boolean banks(GreedState state, int points, int diceLeft,
            Chance chance) {
        return chance.below(PERCENT) < percent;
    }

    @Override
    public boolean takesOver(Takeover offer, Chance chance) {
        return chance.below(PERCENT) >= percent;
    }
}
