package dev.dice.midlet.screen;

import dev.dice.app.Controller;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.Style;
import dev.dice.app.players.PhoneComputers;
import dev.dice.midlet.platform.Alarm;
import dev.dice.midlet.platform.JarTables;
import dev.dice.midlet.platform.RecordStorage;
import dev.dice.midlet.platform.Worker;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import dev.dice.midlet.view.Taps;
import javax.microedition.lcdui.Graphics;

/**
 * Lets the phone's three threads (events, the alarm and slow work) at the
 * screens and the controller one at a time, and shows whatever fails on any of
 * them.
 */
public final class App {
    private final Runnable repaint;
    private final Alarm alarm = new Alarm(this::tick);
    private final Worker worker = new Worker(this::tick);
    private final Computers computers = new PhoneComputers(new JarTables());
    private final Navigator navigator;

    /** Those of the frame in view; null once input may have outdated it. */
    private Taps taps;
    private boolean closed;

    /**
     * Builds the game.
     *
     * @param seed the first game's seed
     * @param repaint asks for a new frame, from any thread
     */
    public App(long seed, Runnable repaint) {
        this.repaint = repaint;
        navigator =
                new Navigator(new Controller(
                        new Platform(Style.KEYPAD, System::currentTimeMillis,
                                new RecordStorage(), worker, computers, null),
                        seed), this::close);
    }

    /** Opens the title, behind a notice unless that is empty. */
    public synchronized void start(String notice) {
        new Thread(alarm).start();
        new Thread(worker).start();
        try {
            navigator.start(notice);
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** Draws the current screen. */
    public synchronized void paint(Graphics graphics, int width, int height) {
        try {
            draw(graphics, width, height);
        } catch (Throwable e) {
            fail(e);
            draw(graphics, width, height);
        }
    }

    private void draw(Graphics graphics, int width, int height) {
        taps = new Taps(navigator::press);
        navigator.paint(
                new Painter(graphics, new Box(0, 0, width, height), taps));
    }

    /** Acts on a key at once, so that none is dropped or reordered. */
    public synchronized void press(Key key) {
        try {
            if (!closed) {
                taps = null;
                navigator.press(key);
                follow();
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** Acts on a tap at a point of the frame in view. */
    public synchronized void tap(int x, int y) {
        Taps seen = taps;
        taps = null;
        try {
            if (!closed && seen != null) {
                navigator.setAway(false);
                seen.tap(x, y);
                follow();
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    /**
     * Pauses a game behind its menu, for a call or when the canvas is
     * hidden.
     */
    public synchronized void interrupt() {
        try {
            if (!closed) {
                navigator.setAway(true);
                follow();
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    private void tick() {
        synchronized (this) {
            try {
                if (!closed) {
                    navigator.tick();
                    follow();
                }
            } catch (Throwable e) {
                fail(e);
            }
        }
        // Outside the lock, as a handset may hold one of its own while it
        // paints.
        repaint.run();
    }

    private void follow() {
        if (!closed) {
            navigator.refresh();
            alarm.set(navigator.nextTick());
        }
    }

    /** The game goes first, which frees the memory to say why. */
    private void fail(Throwable failure) {
        taps = null;
        navigator.dropGame();
        navigator.showFailure(computers.describe(failure));
    }

    /** Stops for good. */
    public synchronized void close() {
        if (!closed) {
            closed = true;
            alarm.stop();
            worker.stop();
            navigator.dropGame();
        }
    }

    /** Tells whether the player has chosen to exit. */
    public synchronized boolean isClosed() {
        return closed;
    }
}
