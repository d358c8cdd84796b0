package dev.dice.app.table;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.board.Decision;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Job;
import dev.dice.app.platform.Platform;
import dev.dice.app.players.Opponents;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;

/**
 * Takes the steps that need no person: rolls, and the computers' moves and
 * answers to an offer.
 */
final class AutoPlay<S extends GameState<S, M>, M> {
    /**
     * A plug-in is named after so long over one move, and given up on after
     * the second.
     */
    static final int SLOW_MILLIS = 5000;
    private static final int STUCK_MILLIS = 30_000;
    private static final int MILLIS_PER_SECOND = 1000;

    private final Platform platform;
    private final Match<S, M> match;
    private final AdvisorSource<S, M> advisors;
    private final Pacer pacer;
    private Job<Decision<M>> thought;
    private long lastLook;
    private long thinkingMillis;

    AutoPlay(Platform platform, Match<S, M> match,
            AdvisorSource<S, M> advisors) {
        this.platform = platform;
        this.match = match;
        this.advisors = advisors;
        pacer = new Pacer(platform.clock());
    }

    void usePace(int millis) {
        pacer.usePace(platform.style().isScreen() ? millis : 0);
    }

    /** Starts afresh after a person's step, or a pause in the game. */
    void restart() {
        pacer.skip(false);
        pacer.stepped(true,
                match.state().isBetweenTurns() && !match.isDeclined());
    }

    /** Drops a thought about a position that has been undone. */
    void forget() {
        thought = null;
    }

    void skip() {
        pacer.skip(true);
    }

    private String playerId() {
        return match.game().currentPlayer().strategyId();
    }

    private boolean isMoveDue() {
        return match.state().phase() == Phase.MOVE || match.awaitsAnswer();
    }

    /** A person who has asked for a roll does not wait for it. */
    private long stepTime() {
        return match.game().currentPlayer().isHuman()
                && match.parts().playersRoll() ? platform.clock().millis()
                        : pacer.due();
    }

    boolean awaitsSolve() {
        return isMoveDue() && playerId().equals(Opponents.EXPERT)
                && !advisors.isReady();
    }

    /**
     * Starts the thought that is due, or takes one step.
     *
     * @throws GameFailure if a strategy fails
     */
    void tick() {
        Moderator<S, M> game = match.game();
        if (isMoveDue() && thought == null) {
            if (!awaitsSolve()) {
                lastLook = platform.clock().millis();
                thinkingMillis = 0;
                thought = Job.start(platform.background(), () -> decide(game));
            }
        } else if (isMoveDue() && !thought.isDone()) {
            // Counted a second at a time, so that time spent suspended is not
            // held against it.
            long now = platform.clock().millis();
            thinkingMillis += Math.min(now - lastLook, MILLIS_PER_SECOND);
            lastLook = now;
            if (slowMillis() >= STUCK_MILLIS) {
                throw new GameFailure(
                        game.currentPlayer() + " has not moved in "
                                + STUCK_MILLIS / MILLIS_PER_SECOND
                                + " seconds, so the game stops here.");
            }
        } else if (platform.clock().millis() >= stepTime()) {
            step(game);
        }
    }

    /** Slow work, which fails if the move is illegal. */
    private Decision<M> decide(Moderator<S, M> game) {
        if (game.offer().isPresent()) {
            return Decision.answer(game.computerTakesOver());
        }
        M move = game.computerMove();
        game.state().play(move);
        return Decision.of(move);
    }

    private void step(Moderator<S, M> game) {
        if (!isMoveDue()) {
            match.rollSeeded();
        } else if (thought.failure() instanceof IllegalMoveException illegal) {
            throw new GameFailure(game.currentPlayer() + " made no legal move. "
                    + illegal.getMessage());
        } else if (thought.failure() != null) {
            throw new GameFailure(game.currentPlayer() + " could not move: "
                    + platform.computers().describe(thought.failure()));
        } else {
            match.carryOut(thought.result());
        }
        thought = null;
        boolean turnEnded =
                game.state().isBetweenTurns() && !match.isDeclined();
        pacer.stepped(turnEnded, turnEnded);
    }

    /** How long a plug-in has been thinking; 0 for anyone else. */
    private long slowMillis() {
        return thought != null && !thought.isDone()
                && Opponents.isPlugIn(playerId()) ? thinkingMillis : 0;
    }

    boolean isSlow() {
        return slowMillis() >= SLOW_MILLIS;
    }

    long nextTick() {
        if (isMoveDue() && thought == null) {
            return awaitsSolve() ? Clock.NEVER : platform.clock().millis();
        }
        if (isMoveDue() && !thought.isDone()) {
            return Opponents.isPlugIn(playerId()) ? lastLook + MILLIS_PER_SECOND
                    : Clock.NEVER;
        }
        return stepTime();
    }
}
