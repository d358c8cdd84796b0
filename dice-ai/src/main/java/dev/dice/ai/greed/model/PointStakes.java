package dev.dice.ai.greed.model;

/**
 * The stakes of a player who wants only the most points from this turn. A roll
 * that wins the game neither adds to them nor loses them.
 *
 * @param leastBank the least that may be banked
 * @param mostTotal the most that the total may come to
 */
public record PointStakes(int leastBank, int mostTotal) implements Stakes {
    /** More than any turn's total. */
    private static final int UNLIMITED = Integer.MAX_VALUE / 2;

    /** Takes the least bank of a turn that has no ceiling. */
    public PointStakes(int leastBank) {
        this(leastBank, UNLIMITED);
    }

    @Override
    public double afterBust() {
        return 0;
    }

    @Override
    public double afterBank(int total, int diceLeft) {
        return total;
    }

    @Override
    public double afterWin(int total) {
        return total;
    }

    @Override
    public int toTarget() {
        return UNLIMITED;
    }
}
