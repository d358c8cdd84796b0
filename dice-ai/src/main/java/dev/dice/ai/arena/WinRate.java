package dev.dice.ai.arena;

/**
 * Wins out of games, with a 95% Wilson interval.
 *
 * @param wins the games won
 * @param games the games played, unfinished ones included
 */
public record WinRate(long wins, long games) {
    /** The normal deviate for 95%. */
    static final double DEVIATIONS_FOR_95 = 1.959963984540054;

    /** Refuses more wins than games, or fewer than none. */
    public WinRate {
        if (wins < 0 || wins > games) {
            throw new IllegalArgumentException(
                    "Nobody wins " + wins + " of " + games + " games.");
        }
    }

    /** Returns the share of games won; 0 if there were none. */
    public double rate() {
        return games == 0 ? 0 : (double) wins / games;
    }

    /** Returns the interval's lower end. */
    public double low() {
        return wins == 0 ? 0 : bound(-DEVIATIONS_FOR_95);
    }

    /** Returns the interval's upper end. */
    public double high() {
        return wins == games ? 1 : bound(DEVIATIONS_FOR_95);
    }

    private double bound(double z) {
        return (wins + z * z / 2
                + z * Math.sqrt(wins * (1 - rate()) + Math.pow(z / 2, 2)))
                / (games + z * z);
    }
}
