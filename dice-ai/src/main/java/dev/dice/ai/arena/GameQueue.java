package dev.dice.ai.arena;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Hands out blocks of games, and adds up their totals strictly in order.
 * Whenever a run stops, its result is therefore that of games 1 to n, whatever
 * the threads did.
 */
final class GameQueue {
    /**
     * Past this many turns in unfinished games, the rest are not worth the
     * wait.
     */
    private static final long MAX_WASTED_TURNS = 50_000_000;

    /**
     * The same while nobody has won a single game, of enough to show that
     * nobody will.
     */
    private static final long MAX_TURNS_WITHOUT_A_WIN = 100_000;
    private static final int GAMES_WITHOUT_A_WIN = 10;

    /** The games from first to last. */
    record Block(long first, long last) {
    }

    private final int players;
    private final GameTotals totals;
    private final Map<Long, GameTotals> early = new HashMap<>();
    private final CountDownLatch done = new CountDownLatch(1);
    private final Predicate<GameTotals> isSettled;
    private Throwable abortedBy;
    private long last;
    private long nextToPlay;
    private long nextToAdd;

    /** Also takes what ends the run early, asked after each report added. */
    GameQueue(int players, long first, long last,
            Predicate<GameTotals> isSettled) {
        this.isSettled = isSettled;
        this.players = players;
        this.last = last;
        totals = new GameTotals(players);
        nextToPlay = first;
        nextToAdd = first;
    }

    /** Returns up to so many games to play, or null if none is left. */
    synchronized Block take(int games) {
        if (nextToPlay > last || isDone()) {
            return null;
        }
        long first = nextToPlay;
        nextToPlay += Math.min(games, last - first + 1);
        return new Block(first, nextToPlay - 1);
    }

    /**
     * Takes the totals of some consecutive games. An unfinished one must be
     * their last, so that the point of giving up does not depend on the
     * blocks.
     */
    synchronized void report(long first, GameTotals played) {
        early.putIfAbsent(first, played);
        while (!isDone() && early.containsKey(nextToAdd)) {
            GameTotals next = early.remove(nextToAdd);
            totals.add(next);
            nextToAdd += next.games();
            if (nextToAdd > last || totals.fault() != null || isHopeless()
                    || isSettled.test(totals)) {
                stop();
            }
        }
        if (played.fault() != null) {
            close();
        }
    }

    private boolean isHopeless() {
        boolean noWins = totals.unfinished() == totals.games()
                && totals.games() >= GAMES_WITHOUT_A_WIN;
        return totals.unfinishedTurns()
                >= (noWins ? MAX_TURNS_WITHOUT_A_WIN : MAX_WASTED_TURNS);
    }

    /** Hands out no more, and ends the run with the games under way. */
    synchronized void close() {
        last = nextToPlay - 1;
        if (nextToAdd > last) {
            stop();
        }
    }

    /** Ends the run with no result, for a failure that is no player's. */
    synchronized void abort(Throwable cause) {
        if (!isDone()) {
            abortedBy = cause;
            stop();
        }
    }

    synchronized void checkNotAborted() {
        if (abortedBy instanceof Error error) {
            throw error;
        } else if (abortedBy != null) {
            throw new IllegalStateException("Grading failed: " + abortedBy,
                    abortedBy);
        }
    }

    void stop() {
        done.countDown();
    }

    boolean isDone() {
        return done.getCount() == 0;
    }

    boolean await(long millis) throws InterruptedException {
        return done.await(millis, TimeUnit.MILLISECONDS);
    }

    GameTotals fresh() {
        return new GameTotals(players);
    }

    synchronized GameTotals snapshot() {
        return fresh().add(totals);
    }
}
