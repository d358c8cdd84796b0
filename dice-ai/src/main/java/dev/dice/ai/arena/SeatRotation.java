package dev.dice.ai.arena;

/**
 * Who sits where. In game 1 the players sit as listed, and each later game
 * moves them up a seat.
 *
 * @param players how many there are
 * @param fixed whether they stay as listed
 */
record SeatRotation(int players, boolean fixed) {
    int playerAt(int seat, long game) {
        return fixed ? seat : (int) ((seat + game - 1) % players);
    }

    /** Counts the games, of the first so many, in which a player had a seat. */
    long gamesAt(int player, int seat, long games) {
        if (fixed) {
            return player == seat ? games : 0;
        }
        return games / players
                + (Math.floorMod(player - seat, players) < games % players ? 1
                        : 0);
    }
}
