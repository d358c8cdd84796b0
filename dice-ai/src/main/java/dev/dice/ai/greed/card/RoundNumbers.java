package dev.dice.ai.greed.card;

/** Figures that are easy to hold in mind. */
final class RoundNumbers {
    private static final int DECADE = 10;

    /** Totals, in grains. They thin out where a step matters less. */
    private static final int[] RUNGS =
            {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14,
        16, 20, 24, 30, 40, 50, 60, 80, 100, 140, 200};

    /** The rung above all others, which stands for never. */
    static final int TOP = RUNGS.length;

    /** A usual turn is worth about this many grains, or up to twice that. */
    private static final int GRAINS_IN_A_TURN = 8;

    private final int grain;

    /** Makes a ladder of totals for turns that usually bring some units. */
    RoundNumbers(int pointStep, double usualTurn) {
        grain = Math.max(1, atMost((int) (usualTurn * pointStep)
                / GRAINS_IN_A_TURN) / pointStep);
    }

    /** Returns the largest of 1, 5, 10, 25, 50, 100, 250... up to a number. */
    static int atMost(int number) {
        int power = 1;
        while (power <= number / DECADE) {
            power *= DECADE;
        }
        int half = power * DECADE / 2;
        return number >= half ? half
                : power > 1 && number >= half / 2 ? half / 2 : power;
    }

    /** Returns the units on a rung. */
    int units(int rung) {
        return rung == TOP ? StrategyCard.NEVER : RUNGS[rung] * grain;
    }

    /** Returns the lowest rung with at least some units. */
    int rung(double units) {
        int rung = 0;
        while (rung < TOP && units(rung) < units) {
            rung++;
        }
        return rung;
    }
}
