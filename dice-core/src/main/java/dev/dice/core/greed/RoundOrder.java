package dev.dice.core.greed;

/**
 * Where a game stands in its rounds, for the rules that mind. Immutable.
 *
 * @param starter the seat that plays first in a round
 * @param round the round being played, from 1
 * @param ties four bits a seat: how many others reached its score earlier
 */
record RoundOrder(int starter, int round, long ties) {

    /** For the rules that do not mind. */
    static final RoundOrder UNHEEDED = new RoundOrder(0, 1, 0);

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

    /** Follows a seat's turn, which left these scores. */
    RoundOrder after(int seat, boolean scoreChanged, int[] scores) {
        int[] places = new int[scores.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = i == seat && scoreChanged ? places.length
                    : reachedEarlier(i);
        }
        return of(starter,
                (seat + 1) % scores.length == starter ? round + 1 : round,
                scores, places);
    }

    /**
     * Returns the seat that was the first to reach a score that it still
     * has.
     */
    int firstAt(int score, Standings standings) {
        int seat = 0;
        while (standings.score(seat) != score || reachedEarlier(seat) > 0) {
            seat++;
        }
        return seat;
    }
}
