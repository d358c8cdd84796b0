package dev.dice.ai.greed.model;

/** How far a turn is followed before banking is assumed. */
public enum Lookahead {
    /** To any total that could matter, as exact values need. */
    FULL(1e-14, 32, Integer.MAX_VALUE / 2),

    /**
     * To totals that one turn in a thousand could get to from the highest in
     * the table. That is a third of the work, which a phone needs, and it
     * changes hardly a move.
     */
    BRIEF(1e-3, 192, 4096),

    /**
     * Over two thirds of a usual table, which is enough for a phone's rough
     * idea of how turns end.
     */
    ROUGH(1e-3, 192, 4096);

    /**
     * Past 12,800 points, where hardly a turn gets, a brief look is this many
     * times shorter still.
     */
    private static final int RAREST_TURNS_CUT = 4;

    private static final int THIRDS = 3;

    private final double leastChance;
    private final int richRows;
    private final int mostRows;

    Lookahead(double leastChance, int richRows, int mostRows) {
        this.leastChance = leastChance;
        this.richRows = richRows;
        this.mostRows = mostRows;
    }

    /**
     * Gains less likely than this, against the chance of the least bank, are
     * not followed.
     */
    double leastChance() {
        return leastChance;
    }

    /**
     * The totals that one table of a rich turn covers: few for the least work
     * on average, many for the least in a very long turn.
     */
    int richRows() {
        return richRows;
    }

    /** The most totals that are followed, whatever their chances. */
    int mostRows() {
        return mostRows;
    }

    /**
     * Returns where to stop, given a table's highest total, the least bank,
     * the usual gain to follow and the rows of a usual table.
     */
    int end(int top, int leastBank, int gain, int usualRows) {
        if (this == ROUGH) {
            return Math.max(top + Math.min(gain, 2 * usualRows / THIRDS),
                    leastBank + 1);
        }
        return this == BRIEF && top > usualRows + richRows
                ? Math.max(top, leastBank) + gain / RAREST_TURNS_CUT
                : top + gain;
    }
}
