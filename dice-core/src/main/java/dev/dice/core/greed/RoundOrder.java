package dev.dice.core.greed;

/**
 * Where a game stands in its rounds, where their order matters. Immutable.
 *
 * @param starter the seat that plays first in a round
 * @param round the round being played, from 1
 * @param ties four bits a seat: how many others reached its score earlier
 */
record RoundOrder(int starter, int round, long ties) {

    /** For the rules under which it does not. */
    static final RoundOrder IRRELEVANT = new RoundOrder(0, 1, 0);

    private static final int SEAT_BITS = 4;
    private static final int SEAT_MASK = 15;

    /**
     * Takes each seat's place among those with its score, as any rising
     * numbers.
     */
    static RoundOrder of(int starter, int round, int[] scores, int[] places) {
        long ties = 0;
        for (int seat = 0; seat < scores.length; seat++) {
            for (int other = 0; other < scores.length; other++) {
                if (scores[other] == scores[seat] && (places[other]
                        < places[seat]
                        || (places[other] == places[seat] && other < seat))) {
                    ties += 1L << (SEAT_BITS * seat);
                }
            }
        }
        return new RoundOrder(starter, round, ties);
    }

    /** Returns how many others reached a seat's score before it did. */
    int reachedEarlier(int seat) {
        return (int) (ties >> (SEAT_BITS * seat)) & SEAT_MASK;
    }

    /** Returns how many of some seats come before one in a round. */
    int placeOf(int seat, int seats) {
        return (seat - starter + seats) % seats;
    }

    /** Follows a seat's turn, which left these scores, to the next seat's. */
    RoundOrder after(int seat, int next, boolean scoreChanged, int[] scores) {
        int[] places = new int[scores.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = i == seat && scoreChanged ? places.length
                    : reachedEarlier(i);
        }
        return of(starter,
                placeOf(next, scores.length) > placeOf(seat, scores.length)
                        ? round : round + 1,
                scores, places);
    }

    /**
     * Returns the first to reach a seat's score, of those who have it and have
     * not left.
     */
    int firstLevelWith(int seat, Standings standings) {
        int first = seat;
        for (int other = 0; other < standings.players(); other++) {
            if (standings.score(other) == standings.score(seat)
                    && !standings.hasLeft(other)
                    && reachedEarlier(other) < reachedEarlier(first)) {
                first = other;
            }
        }
        return first;
    }
}
