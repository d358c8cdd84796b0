package dev.dice.core.newdice;

import dev.dice.core.Dice;

/**
 * One finished round: two rolls of the same dice.
 *
 * @param first the roll of the player who picked the number of dice
 * @param second the other player's roll
 */
public record Round(Dice first, Dice second) {
    /** Refuses rolls that are empty or of different dice. */
    public Round {
        if (first.size() == 0 || first.size() != second.size()
                || first.die().sides() != second.die().sides()) {
            throw new IllegalArgumentException(
                    "Both players roll the same dice, one or more.");
        }
    }

    /**
     * Returns the face that counts in a roll: the most frequent and, of equals,
     * the highest.
     */
    public static int countingFace(Dice roll) {
        Dice sorted = roll.sorted();
        int face = 0;
        int most = 0;
        int run = 0;
        for (int i = 0; i < sorted.size(); i++) {
            run = i > 0 && sorted.face(i) == sorted.face(i - 1) ? run + 1 : 1;
            if (run >= most) {
                most = run;
                face = sorted.face(i);
            }
        }
        return face;
    }

    /**
     * Returns a roll's worth: its counting face times how often that came up.
     *
     * @throws IllegalArgumentException if that exceeds an {@code int}, as no
     *     legal roll does
     */
    public static int worth(Dice roll) {
        int face = countingFace(roll);
        long worth = (long) face * roll.count(face);
        if (worth > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "The roll is worth too much to count.");
        }
        return (int) worth;
    }

    /**
     * Returns what the first player earns or, if negative, what the second
     * does.
     */
    public int margin() {
        return worth(first) - worth(second);
    }

    @Override
    public String toString() {
        return first + " against " + second;
    }
}
