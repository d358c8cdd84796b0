package dev.dice.ai.arena;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Hands out blocks of games, and adds up their totals strictly in order.
 * Whenever a run stops, its result is therefore that of games 1 to n, whatever
 * the threads did.
 */
final class GameQueue {
    private static final int BLOCK = 64;

    /**
     * Past this many turns in unfinished games, the rest are not worth the
     * wait.
     */
    private static final long MAX_WASTED_TURNS = 50_000_000;

    private final int players;
    private final long last;
    private final GameTotals totals;
    private final Map<Long, GameTotals> early = new HashMap<>();
    private final CountDownLatch done = new CountDownLatch(1);
    private long nextToPlay;
    private long nextToAdd;
    private boolean faulted;

    GameQueue(int players, long first, long last) {
        this.players = players;
        this.last = last;
        totals = new GameTotals(players);
        nextToPlay = first;
        nextToAdd = first;
    }

    /** Returns the first game of a block to play, or 0 if none is left. */
    synchronized long take() {
        if (nextToPlay > last || faulted || isDone()) {
            return 0;
        }
        nextToPlay += BLOCK;
        return nextToPlay - BLOCK;
    }

    long lastOf(long block) {
        return Math.min(last, block + BLOCK - 1);
    }

    synchronized void report(long block, GameTotals played) {
        faulted |= played.fault() != null;
        early.putIfAbsent(block, played);
        while (!isDone() && early.containsKey(nextToAdd)) {
            totals.add(early.remove(nextToAdd));
            nextToAdd += BLOCK;
            if (nextToAdd > last || totals.fault() != null
                    || totals.unfinishedTurns() > MAX_WASTED_TURNS) {
                stop();
            }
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
