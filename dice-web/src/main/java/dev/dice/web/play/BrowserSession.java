package dev.dice.web.play;

import dev.dice.app.Controller;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.save.SavedGame;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.core.Rules;
import dev.dice.core.record.GameRecord;
import dev.dice.web.background.BrowserBackground;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.GameSlot;
import dev.dice.web.store.GameStorage;
import java.util.Random;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/**
 * The controller with the browser's timer and store, and the game that the
 * address names.
 */
public final class BrowserSession {
    /** A move, the roll after it, and the start of the next thought. */
    private static final int MAX_STEPS_AT_ONCE = 3;

    private final Shell shell;
    private final GameStorage games;
    private final Platform platform;
    private final Controller controller;

    /** Null while no page is looking. */
    private Consumer<View> drawing;
    private int timer;
    private boolean frameAsked;

    /** Starts with no game open. */
    public BrowserSession(Shell shell) {
        this.shell = shell;
        games = shell.games();
        platform = new BrowserBackground(this::tick, this::receive)
                .platform(games);
        controller = new Controller(platform, firstSeed());
        shell.store().onChange(key -> leaveIfTaken());
    }

    /** An address may fix it, as in {@code dice.html?seed=5}. */
    private long firstSeed() {
        try {
            return Long.parseLong(seedInAddress());
        } catch (NumberFormatException e) {
            return new Random().nextLong() >>> 1;
        }
    }

    @JSBody(script = "return new "
            + "URLSearchParams(location.search).get('seed') || '';")
    private static native String seedInAddress();

    Controller controller() {
        return controller;
    }

    /** Has a page drawn at every change, or none. */
    void watch(Consumer<View> page) {
        drawing = page;
        schedule();
        draw();
    }

    boolean isWatched() {
        return drawing != null;
    }

    /**
     * A step that is due at once is taken before drawing, so that a roll
     * answers its own tap.
     */
    boolean act(Action action) {
        boolean accepted = controller.act(action);
        schedule();
        draw();
        return accepted;
    }

    private void tick() {
        controller.tick();
        changed();
    }

    private void receive(SolveResult result) {
        controller.receive(result);
        changed();
    }

    /** Steps with no pause between them are drawn once a frame. */
    private void changed() {
        schedule();
        if (!frameAsked) {
            frameAsked = true;
            Window.requestAnimationFrame(time -> {
                frameAsked = false;
                draw();
            });
        }
    }

    private void schedule() {
        for (int steps = 0;
                steps < MAX_STEPS_AT_ONCE
                        && controller.nextTick() <= platform.clock().millis();
                steps++) {
            controller.tick();
        }
        Window.clearTimeout(timer);
        if (controller.nextTick() != Clock.NEVER) {
            timer = Window.setTimeout(this::tick, (int) Math.max(0,
                    controller.nextTick() - platform.clock().millis()));
        }
    }

    private void draw() {
        if (drawing != null) {
            drawing.accept(controller.view());
        }
    }

    /** Brings the controller to its set-up. */
    void toSetup() {
        if (!(controller.view() instanceof View.Setup)) {
            controller.showSetup();
        }
    }

    /** Returns the rules of the last set-up. */
    public Rules<?, ?> lastRules() {
        return controller.setup().choice().rules();
    }

    /** Opens the set-up with some rules chosen. */
    public void setUp(Rules<?, ?> rules) {
        toSetup();
        controller.act(new Action.UseRules(rules));
        shell.router().go("setup");
    }

    /** Starts a game under some rules, against the set-up's opponents. */
    public void play(Rules<?, ?> rules) {
        toSetup();
        controller.act(new Action.UseRules(rules));
        shell.router().go(begin(Command.START));
    }

    /**
     * Starts or continues a game by a command, and returns the address of its
     * table.
     */
    String begin(Command command) {
        controller.act(command);
        shell.store().persistence().request();
        return tableAddress();
    }

    String tableAddress() {
        return "play/" + (games.current() == null ? "" : games.current().id());
    }

    private boolean hasGame() {
        return !(controller.view() instanceof View.Start
                || controller.view() instanceof View.Setup);
    }

    /**
     * Makes sure that a stored game is the one in play. If it cannot be, goes
     * to the first page, says why, and returns false.
     */
    boolean open(String id) {
        if (hasGame()
                && (games.current() == null || (games.current().id().equals(id)
                        && !games.current().isStale()))) {
            return true;
        }

        GameSlot slot = games.slot(id);
        try {
            if (slot.exists()) {
                check(slot.read());
                controller.resume(new SavedGame(slot.open(), slot, true),
                        controller.setup().choice().assistance());
                return true;
            }
            shell.router().replace("");
        } catch (IllegalArgumentException e) {
            shell.router().replace("");
            shell.notice().say(e.getMessage());
        }
        return false;
    }

    /** Refuses a record that could not be played here. */
    void check(GameRecord<?, ?> record) {
        SavedGame.checkPlayable(record, platform.style(), platform.computers());
    }

    /** A game with unsaved moves stays, and goes on as a copy. */
    private void leaveIfTaken() {
        if (drawing != null && controller.view() instanceof TableView table
                && table.unsaved().isEmpty() && games.current().isStale()) {
            shell.router().replace("");
            shell.notice().say("That game has gone on in another tab, or been "
                    + "deleted there.");
        }
    }
}
