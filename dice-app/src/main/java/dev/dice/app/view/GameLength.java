package dev.dice.app.view;

import dev.dice.core.text.Text;

/**
 * When a game ends, and how near that is.
 *
 * @param target the winning score; 0 in a game of fixed rounds
 * @param round the one being played, of those rounds
 * @param rounds how many there are; 0 in a game with a target
 * @param lastTurn whether this is the current player's last turn to beat the
 * others
 */
public record GameLength(int target, int round, int rounds, boolean lastTurn) {

    /** Returns such words as "to 10,000" or "10 rounds". */
    public String whole() {
        return rounds == 0 ? "to " + Text.number(target)
                : Text.count(rounds, "round");
    }

    /** Returns such words as "to 10,000" or "round 3 of 10". */
    public String progress() {
        return rounds == 0 ? whole() : "round " + round + " of " + rounds;
    }

    /**
     * Returns how many of so many parts of the target a score has reached;
     * none if there is no target.
     */
    public int share(int score, int parts) {
        return target == 0 ? 0 : (int) Math.max(0,
                Math.min(parts, (long) parts * score / target));
    }
}
