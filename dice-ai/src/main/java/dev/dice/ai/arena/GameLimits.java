package dev.dice.ai.arena;

import java.time.Duration;

/**
 * When the arena gives up on a game.
 *
 * @param turns after so many it is unfinished
 * @param patience how long one move may take
 */
record GameLimits(long turns, Duration patience) {
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(5);
    private static final int MIN_TURNS = 10_000;
    private static final int MAX_TURNS = 1_000_000;

    /** Even a poor player scores this much in an average turn of Greed. */
    private static final int POOR_TURN = 20;

    GameLimits {
        if (turns < 1) {
            throw new IllegalArgumentException(
                    "A game needs at least one turn.");
        }
        if (patience.isNegative() || patience.isZero()) {
            throw new IllegalArgumentException("A move needs some time.");
        }
    }

    static GameLimits usual(int players, int target) {
        return new GameLimits(
                Math.max(MIN_TURNS, Math.min(MAX_TURNS,
                        (long) players * target / POOR_TURN)),
                USUAL_PATIENCE);
    }
}
