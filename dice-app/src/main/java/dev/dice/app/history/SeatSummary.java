package dev.dice.app.history;

/**
 * How one player did in one game.
 *
 * @param name as the record has it
 * @param person false for a computer
 * @param score where they stand
 * @param won whether the game is over, and they beat somebody
 * @param turns the turns of Greed that they banked or lost
 * @param busts those that they lost
 * @param bestTurn the most that they banked
 * @param lost the winning chance that their moves gave away; negative
 * until the game has been reviewed
 */
public record SeatSummary(String name, boolean person, int score, boolean won,
        int turns, int busts, int bestTurn, double lost) {
    /** Stands for a loss that is not known. */
    private static final double UNGRADED = -1;

    /** Starts the count of a player's turns. */
    static SeatSummary of(String name, boolean person, int score, boolean won) {
        return new SeatSummary(name, person, score, won, 0, 0, 0, UNGRADED);
    }

    /** Counts one more turn; a bust banks 0. */
    SeatSummary withTurn(int banked) {
        return new SeatSummary(name, person, score, won, turns + 1,
                busts + (banked == 0 ? 1 : 0), Math.max(bestTurn, banked),
                lost);
    }

    SeatSummary withLost(double chance) {
        return new SeatSummary(name, person, score, won, turns, busts, bestTurn,
                chance);
    }
}
