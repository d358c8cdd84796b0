package dev.dice.ai.newdice.solver;

/**
 * The scores before a round, seen by its starter.
 *
 * @param mine the starter's score
 * @param theirs the other's
 * @param target the winning score
 * @param next the chance of whoever starts the next round
 */
record RoundStakes(int mine, int theirs, int target, Outlook next) {

    /** The chance that gains are measured from. */
    static final double EVEN = 0.5;

    /** The chance of a round's starter, by their score and the other's. */
    @FunctionalInterface
    interface Outlook {
        double chance(int starter, int other);
    }

    /**
     * The starter's chance after winning the round by a margin, or losing it
     * by a negative one.
     */
    double after(int margin) {
        if (margin >= target - mine) {
            return 1;
        }
        if (-margin >= target - theirs) {
            return 0;
        }
        return 1 - next.chance(theirs + Math.max(0, -margin),
                mine + Math.max(0, margin));
    }

    /**
     * By rung of the margins: what winning by it gains over an even chance,
     * less what losing by it costs. It stops where either would end the game,
     * as the two then cancel.
     */
    double[] gains(Ladder margins) {
        int longer = target - Math.min(mine, theirs);
        double[] gains =
                new double[Math.min(margins.size(), margins.ceiling(longer))];
        for (int i = 1; i < gains.length; i++) {
            gains[i] = after(margins.rung(i)) + after(-margins.rung(i)) - 1;
        }
        return gains;
    }
}
