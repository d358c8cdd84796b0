package dev.dice.midlet.screen;

import dev.dice.ai.internal.Pace;
import dev.dice.ai.table.Cue;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;

/**
 * Takes the steps that need no key, at a pace one can follow, on a thread of
 * its own. It runs only while its table is showing.
 */
final class AutoPlay<S extends GameState<S, M>, M> implements Runnable {
    private final App app;
    private final Screen table;
    private final Moderator<S, M> game;
    private boolean stopped;
    private boolean skipping;
    private long turnStart = System.currentTimeMillis();

    AutoPlay(App app, Screen table, Moderator<S, M> game) {
        this.app = app;
        this.table = table;
        this.game = game;
        game.addListener(event -> {
            if (Cue.of(game) != Cue.WATCH) {
                skipping = false;
            }
            if (event.after().isBetweenTurns()) {
                turnStart = System.currentTimeMillis();
            }
        });
    }

    /** Drops the pauses until the player is needed. */
    void skip() {
        skipping = true;
    }

    void stop() {
        synchronized (app) {
            stopped = true;
            app.notifyAll();
        }
    }

    @Override
    public void run() {
        try {
            while (awaitStep()) {
                // Thinking happens outside the lock, so the menu always opens.
                // Nobody else changes the game meanwhile.
                M move = game.state().phase() == Phase.MOVE
                        ? game.computerMove() : null;
                synchronized (app) {
                    if (isDue() && move == null) {
                        game.step();
                    } else if (isDue()) {
                        game.play(move);
                    }
                }
                app.repaint();
            }
        } catch (InterruptedException e) {
            stop();
        }
    }

    private boolean isDue() {
        return !stopped && app.isShowing(table) && Cue.of(game) == Cue.WATCH;
    }

    /**
     * Waits until a step is due and its pause is over; returns false once
     * stopped.
     */
    private boolean awaitStep() throws InterruptedException {
        synchronized (app) {
            while (!stopped) {
                if (!isDue()) {
                    app.wait();
                    turnStart = System.currentTimeMillis();
                } else if (pause()) {
                    return true;
                }
            }
            return false;
        }
    }

    private boolean pause() throws InterruptedException {
        long now = System.currentTimeMillis();
        // The end of a turn stays up twice as long, to be read.
        long end = now + Pace.pause(
                game.state().isBetweenTurns() ? 2 * Pace.NORMAL : Pace.NORMAL,
                now - turnStart);
        while (isDue() && !skipping && now < end) {
            app.wait(end - now);
            now = System.currentTimeMillis();
        }
        return isDue();
    }
}
