package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Stakes;

/**
 * The stakes of an estimated turn, with the parts that {@link Stakes}
 * names.
 */
record EstimatedStakes(double afterBust, int leastBank, int mostTotal,
        int toTarget, Banks banks) implements Stakes {
    /** What banks are worth. */
    interface Banks {
        double worth(int total, int diceLeft);
    }

    /** Returns the stakes of a turn from a standing on a grid. */
    static Stakes of(GridSeats seats, int standing, double bust, Banks banks) {
        return new EstimatedStakes(bust, seats.leastBank(standing),
                seats.mostTotal(standing), seats.distance(standing), banks);
    }

    @Override
    public double afterBank(int total, int diceLeft) {
        return banks.worth(total, diceLeft);
    }

    @Override
    public double afterWin(int total) {
        return 1;
    }
}
