package dev.dice.ai.greed.model;

/**
 * The stakes of a player who wants only the most points from this turn.
 *
 * @param leastBank the least that may be banked
 */
public record PointStakes(int leastBank) implements Stakes {
    @Override
    public double afterBust() {
        return 0;
    }

    @Override
    public double afterBank(int units) {
        return units;
    }

    @Override
    public int toTarget() {
        return Integer.MAX_VALUE;
    }
}
