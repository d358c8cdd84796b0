package dev.dice.cli.play;

import dev.dice.ai.jvm.CachedSolver;
import dev.dice.app.Controller;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.Style;
import dev.dice.app.review.WrittenReviews;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.cli.save.Saves;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * A controller with the terminal's clock, files and threads, for as long as
 * the program plays.
 */
public final class TerminalSession implements AutoCloseable {
    private final ThreadBackground background;
    private final Controller controller;
    private final Clock clock =
            () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime());

    /** The table as it was last shown; null before the first. */
    private TableView table;

    /** Takes what the platform is made of, and the first game's seed. */
    public TerminalSession(Style style, Saves saves, Computers computers,
            CachedSolver solver, long seed) {
        background = new ThreadBackground(solver);
        controller = new Controller(new Platform(style, clock, saves,
                background, computers, new WrittenReviews()), seed);
    }

    /** Returns the controller. */
    public Controller controller() {
        return controller;
    }

    /** Returns the page to show. */
    public View view() {
        View view = controller.view();
        if (view instanceof TableView shown) {
            table = shown;
        } else if (view instanceof View.Setup
                || view instanceof View.Preparing) {
            table = null;
        }
        return view;
    }

    /**
     * Returns the table of the game that was on show last, unless the player
     * had moved on from it.
     */
    Optional<TableView> lastTable() {
        return Optional.ofNullable(table);
    }

    /** Returns the milliseconds until the controller wants a tick. */
    public long untilTick() {
        long next = controller.nextTick();
        return next == Clock.NEVER ? Long.MAX_VALUE
                : Math.max(0, next - clock.millis());
    }

    /**
     * Tells whether a piece of slow work, other than a solve, is about to
     * report.
     */
    public boolean hasJobs() {
        return background.hasJobs();
    }

    /** Takes note that the player has been shown the page as it stands. */
    public void shown() {
        background.startSolve();
    }

    /**
     * Gives the controller one tick or one piece of news, waiting some
     * milliseconds at most; returns false if there was none.
     */
    public boolean advance(long patience) {
        if (background.deliver(controller, Math.min(patience, untilTick()))) {
            return true;
        }
        boolean due = untilTick() == 0;
        if (due) {
            controller.tick();
        }
        return due;
    }

    @Override
    public void close() {
        controller.close();
        background.close();
    }
}
