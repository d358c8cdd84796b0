package dev.dice.ai.greed.estimate;

/**
 * Spares a phone most of the work of valuing banks: far from the target it
 * values every few totals, and draws straight lines between them. For one
 * thread.
 */
final class SparseBanks implements EstimatedStakes.Banks {
    private static final int GAP = 6;

    /** Hardly a turn gets past this total, so the gaps there are doubled. */
    private static final int RICH = 192;

    /** Every total is valued this near the target. */
    private static final int NEAR = 24;

    private final EstimatedStakes.Banks banks;
    private final int toTarget;

    // The stretch that was last asked about.
    private int start = -1;
    private double atStart;
    private double atEnd;

    SparseBanks(EstimatedStakes.Banks banks, int toTarget) {
        this.banks = banks;
        this.toTarget = toTarget;
    }

    @Override
    public double worth(int total, int diceLeft) {
        if (toTarget - total <= NEAR) {
            return banks.worth(total, diceLeft);
        }
        int gap = total > RICH ? 2 * GAP : GAP;
        int from = total - (total - 1) % gap;
        if (from != start) {
            // A turn is solved from its highest total down.
            atEnd = from + gap == start ? atStart
                    : banks.worth(from + gap, diceLeft);
            atStart = banks.worth(from, diceLeft);
            start = from;
        }
        return atStart + (atEnd - atStart) * (total - from) / gap;
    }
}
