package dev.dice.ai.arena;

import java.util.Arrays;

/** The running counts of some consecutive games. */
final class GameTotals {
    /** By player, then seat. */
    private final long[][] wins;
    private long games;
    private long turns;
    private long unfinished;
    private long unfinishedTurns;
    private long firstUnfinished;
    private Fault fault;

    /** Null unless a game was graded. */
    private Grades grades;

    GameTotals(int players) {
        wins = new long[players][players];
    }

    void won(int player, int seat, long length) {
        wins[player][seat]++;
        games++;
        turns += length;
    }

    void abandoned(long game, long length) {
        if (unfinished++ == 0) {
            firstUnfinished = game;
        }
        games++;
        turns += length;
        unfinishedTurns += length;
    }

    void graded(Grades later) {
        grades = (grades == null ? new Grades(wins.length) : grades).add(later);
    }

    void failed(Fault cause) {
        fault = cause;
    }

    /** Adds the games that come next. */
    GameTotals add(GameTotals later) {
        for (int player = 0; player < wins.length; player++) {
            for (int seat = 0; seat < wins.length; seat++) {
                wins[player][seat] += later.wins[player][seat];
            }
        }
        if (unfinished == 0) {
            firstUnfinished = later.firstUnfinished;
        }
        games += later.games;
        turns += later.turns;
        unfinished += later.unfinished;
        unfinishedTurns += later.unfinishedTurns;
        fault = later.fault;
        if (later.grades != null) {
            graded(later.grades);
        }
        return this;
    }

    long wins(int player, int seat) {
        return wins[player][seat];
    }

    long wins(int player) {
        return Arrays.stream(wins[player]).sum();
    }

    Grades grades() {
        return grades;
    }

    long games() {
        return games;
    }

    long turns() {
        return turns;
    }

    long unfinished() {
        return unfinished;
    }

    long unfinishedTurns() {
        return unfinishedTurns;
    }

    long firstUnfinished() {
        return firstUnfinished;
    }

    Fault fault() {
        return fault;
    }
}
