package dev.dice.ai.arena;

import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import java.time.Duration;
import java.util.function.LongFunction;

/**
 * Plays blocks of games on one thread, where a watchdog can see whether it is
 * stuck.
 */
final class ArenaWorker<S extends GameState<S, M>, M> implements Runnable {
    /** The game in hand. */
    private record Job(long block, GameTotals totals, long number,
            Moderator<?, ?> game) {
    }

    private final GameQueue queue;
    private final SeatRotation rotation;
    private final LongFunction<Moderator<S, M>> games;
    private final long maxTurns;
    private volatile Job job;
    // The watchdog's own.
    private Object lastSeen;
    private Duration still = Duration.ZERO;

    ArenaWorker(GameQueue queue, SeatRotation rotation,
            LongFunction<Moderator<S, M>> games, long maxTurns) {
        this.queue = queue;
        this.rotation = rotation;
        this.games = games;
        this.maxTurns = maxTurns;
    }

    @Override
    public void run() {
        for (long block = queue.take(); block > 0; block = queue.take()) {
            GameTotals totals = queue.fresh();
            for (long number = block; number <= queue.lastOf(block)
                    && totals.fault() == null && !queue.isDone(); number++) {
                play(block, totals, number);
            }
            job = null;
            queue.report(block, totals);
        }
    }

    private void play(long block, GameTotals totals, long number) {
        Moderator<S, M> game = games.apply(number);
        Job current = new Job(block, totals, number, game);
        job = current;
        try {
            if (game.playToEnd(maxTurns)) {
                int seat = game.state().winner();
                totals.won(rotation.playerAt(seat, number), seat, game.turns());
            } else {
                totals.abandoned(number, game.turns());
            }
        } catch (Throwable e) {
            // Whatever a stranger's code throws, the run must end with a
            // report.
            totals.failed(isRefusal(e)
                    ? fault(current, Fault.Kind.ILLEGAL_MOVE,
                            "moved illegally: " + e.getMessage(), e)
                    : fault(current, Fault.Kind.THREW,
                            "threw " + StrategyErrors.of(e) + ".", e));
        }
    }

    /**
     * Tells the moderator's refusal from one that a strategy ran into while
     * looking ahead.
     */
    private static boolean isRefusal(Throwable thrown) {
        return thrown instanceof IllegalMoveException
                && StrategyErrors.origin(thrown)
                        .filter(frame -> frame.getClassName()
                                .equals(ArenaWorker.class.getName()))
                        .isPresent();
    }

    private Fault fault(Job failed, Fault.Kind kind, String reason,
            Throwable cause) {
        return new Fault(kind,
                rotation.playerAt(failed.game().state().seat(),
                        failed.number()),
                failed.game().currentPlayer().name(), failed.number(), reason,
                cause);
    }

    /**
     * Called by the watchdog at each tick. Every step makes a new state, so
     * one that stays means a strategy has not answered. Reading it across
     * threads is safe, as states are immutable.
     */
    @SuppressWarnings("ReferenceEquality")
    void watch(Duration tick, Duration patience) {
        Job seen = job;
        Object state = seen == null ? null : seen.game().state();
        still = state != null && state == lastSeen ? still.plus(tick)
                : Duration.ZERO;
        lastSeen = state;
        if (still.compareTo(patience) >= 0) {
            GameTotals totals = queue.fresh().add(seen.totals());
            totals.failed(fault(seen, Fault.Kind.TIMED_OUT,
                    "gave no move within " + patience.toMillis() + " ms.",
                    null));
            queue.report(seen.block(), totals);
        }
    }
}
