package dev.dice.ai.arena;

import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;
import java.time.Duration;
import java.util.function.LongFunction;

/**
 * Plays blocks of games on one thread, where a watchdog can see whether it is
 * stuck.
 */
final class ArenaWorker<S extends GameState<S, M>, M> implements Runnable {
    /** Quick games are taken many at a time, so that threads seldom meet. */
    private static final int MAX_BLOCK = 64;

    /** Slow ones are not, so that a run can stop soon with none left over. */
    private static final long QUICK_BLOCK_NANOS = 10_000_000;

    /**
     * The game in hand, and the totals of those from {@code first} up to
     * it. The grader is null unless the run is graded.
     */
    private record Job(long first, GameTotals totals, long number,
            Moderator<?, ?> game, GameGrader<?, ?> grader) {
        boolean isGrading() {
            return grader != null && grader.isBusy();
        }
    }

    private final GameQueue queue;
    private final SeatRotation rotation;
    private final LongFunction<Moderator<S, M>> games;
    private final GameLimits limits;
    private final Judging<S, M> judging;
    private volatile Job job;
    // The watchdog's own.
    private Object lastSeen;
    private Duration still = Duration.ZERO;

    ArenaWorker(GameQueue queue, SeatRotation rotation,
            LongFunction<Moderator<S, M>> games, GameLimits limits,
            Judging<S, M> judging) {
        this.queue = queue;
        this.rotation = rotation;
        this.games = games;
        this.limits = limits;
        this.judging = judging;
    }

    @Override
    public void run() {
        int size = 1;
        for (GameQueue.Block block = queue.take(size); block != null;
                block = queue.take(size)) {
            long start = System.nanoTime();
            play(block);
            size = System.nanoTime() - start < QUICK_BLOCK_NANOS
                    ? Math.min(MAX_BLOCK, 2 * size) : Math.max(1, size / 2);
        }
    }

    private void play(GameQueue.Block block) {
        long first = block.first();
        GameTotals totals = queue.fresh();
        for (long number = first; number <= block.last() && !queue.isDone();
                number++) {
            Moderator<S, M> game = games.apply(number);
            job = new Job(first, totals, number, game, grader(game, number));
            playToEnd(game, job);
            job = null;
            if (totals.fault() != null) {
                queue.report(first, totals);
                return;
            }
            if (number == block.last() || totals.unfinished() > 0
                    || judging.needsTotalsAfter(number)) {
                queue.report(first, totals);
                first = number + 1;
                totals = queue.fresh();
            }
        }
    }

    private GameGrader<S, M> grader(Moderator<S, M> game, long number) {
        if (judging.yardstick() == null) {
            return null;
        }
        GameGrader<S, M> grader =
                new GameGrader<>(judging.yardstick(), rotation, number);
        game.addListener(grader);
        return grader;
    }

    private void playToEnd(Moderator<S, M> game, Job current) {
        long maxTurns = limits.turns();
        boolean thinking = false;
        try {
            while (!game.isOver() && game.turns() < maxTurns) {
                if (game.state().phase() == Phase.MOVE) {
                    thinking = true;
                    M move = game.computerMove();
                    thinking = false;
                    game.play(move);
                } else if (queue.isDone()) {
                    return;
                } else {
                    game.step();
                }
            }
        } catch (Throwable e) {
            if (current.isGrading()) {
                queue.abort(e);
                return;
            }
            // Whatever a stranger's code throws, the run must end with a
            // report.
            current.totals()
                    .failed(isIllegalMove(e, thinking)
                            ? fault(current, Fault.Kind.ILLEGAL_MOVE,
                                    "moved illegally: " + e.getMessage(), e)
                            : fault(current, Fault.Kind.THREW,
                                    "threw " + StrategyErrors.of(e) + ".", e));
            return;
        }
        if (current.grader() != null) {
            current.totals().graded(current.grader().finish());
        }
        if (game.isOver()) {
            int seat = game.state().winner();
            current.totals().won(rotation.playerAt(seat, current.number()),
                    rotation.placeOf(seat, current.number()), game.turns());
        } else {
            current.totals().abandoned(current.number(), game.turns());
        }
    }

    /**
     * A refusal that a strategy runs into while it thinks is a crash like any
     * other, unless it is the one for giving no move.
     */
    private static boolean isIllegalMove(Throwable thrown, boolean thinking) {
        return thrown instanceof IllegalMoveException illegal
                && (!thinking || illegal.refusal() instanceof Refusal.NoMove);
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
    void watch(Duration tick) {
        Duration patience = limits.patience();
        Job seen = job;
        Object state =
                seen == null || seen.isGrading() ? null : seen.game().state();
        still = state != null && state == lastSeen ? still.plus(tick)
                : Duration.ZERO;
        lastSeen = state;
        if (still.compareTo(patience) >= 0) {
            GameTotals totals = queue.fresh().add(seen.totals());
            totals.failed(fault(seen, Fault.Kind.TIMED_OUT,
                    "gave no move within " + patience.toMillis() + " ms.",
                    null));
            queue.report(seen.first(), totals);
        }
    }
}
