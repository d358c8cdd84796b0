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
    /** The chance of a round's starter, by their score and the other's. */
    @FunctionalInterface
    interface Outlook {
        double chance(int starter, int other);
    }

    /**
     * The starter's chance after winning the round by a margin, or losing it by
     * a negative one.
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

    int longerDistance() {
        return target - Math.min(mine, theirs);
    }
}
