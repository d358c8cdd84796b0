package dev.dice.app.ranking;

import dev.dice.core.text.Text;

/**
 * One thing that a player may do, and what it is worth.
 *
 * @param move a move of the game, or a {@link BeforeRoll}
 * @param winChance the player's chance after it
 * @param points what the turn then banks on average; null unless the player is
 * alone
 * @param words all that as a sentence
 */
public record Choice(Object move, double winChance, Double points,
        String words) {
    /** The choices of Greed that are made with no roll on the table. */
    public enum BeforeRoll {
        /** Bank the turn's total. */
        BANK,
        /** Roll the dice left. */
        ROLL,
        /** Take over the turn on offer. */
        TAKE,
        /** Turn it down. */
        FRESH;

        @Override
        public String toString() {
            return Text.key(name());
        }
    }
}
