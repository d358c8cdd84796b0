package dev.dice.ai.arena;

/**
 * Who sits where in each game, and who starts. Every player takes each place in
 * the order of play in turn, unless the seats are fixed.
 *
 * @param players how many play
 * @param fixed whether they always play in the order listed
 * @param keepSeats whether the start moves on and the players stay, as they
 *     must when seats have their own dice
 */
record SeatRotation(int players, boolean fixed, boolean keepSeats) {
    int playerAt(int seat, long game) {
        return fixed || keepSeats ? seat : (int) ((seat + game - 1) % players);
    }

    int starter(long game) {
        return keepSeats && !fixed ? (int) ((game - 1) % players) : 0;
    }

    /** Returns how many play before a seat. */
    int placeOf(int seat, long game) {
        return Math.floorMod(seat - starter(game), players);
    }

    /** Counts the first so many games in which a player has a place. */
    long gamesAt(int player, int place, long games) {
        if (fixed) {
            return player == place ? games : 0;
        }
        return games / players
                + (Math.floorMod(player - place, players) < games % players ? 1
                        : 0);
    }
}
