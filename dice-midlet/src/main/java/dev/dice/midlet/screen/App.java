package dev.dice.midlet.screen;

import dev.dice.core.Moderator;
import dev.dice.core.record.Recorder;
import dev.dice.midlet.lobby.Lobby;
import dev.dice.midlet.lobby.PhoneExpert;
import dev.dice.midlet.store.Slot;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.io.IOException;
import javax.microedition.rms.RecordStoreException;

/**
 * Which screen shows, and the ways from one to another. Its lock guards every
 * screen and the game, against the thread that plays the computer's turns.
 */
public final class App {
    private static final String DAMAGED =
            "The saved game cannot be read. A new game replaces it.";

    private final Runnable repaint;
    private final Lobby lobby;
    private Screen screen;
    private TableScreen<?, ?> table;
    private boolean closed;

    /**
     * Starts at the title.
     *
     * @param seed the first game's seed
     * @param repaint asks for a new frame, from any thread
     */
    public App(long seed, Runnable repaint) {
        this.repaint = repaint;
        lobby = new Lobby(seed);
        try {
            lobby.setup().restore(Slot.SETUP.read());
        } catch (RecordStoreException | IOException e) {
            // The defaults will do.
        }
        showTitle();
    }

    /** Draws the current screen. */
    public synchronized void paint(Painter painter) {
        screen.paint(painter);
    }

    /** Acts on a key at once, so that none is dropped or reordered. */
    public synchronized void press(Key key) {
        screen.press(key);
        notifyAll();
    }

    /**
     * Pauses a game behind its menu, for a call or when the canvas is hidden.
     */
    public synchronized void interrupt() {
        if (isShowing(table)) {
            showGameMenu();
        }
    }

    /** Stops for good. */
    public synchronized void close() {
        closed = true;
        leaveTable();
    }

    /** Tells whether the player has chosen to exit. */
    public synchronized boolean isClosed() {
        return closed;
    }

    PhoneExpert expert() {
        return lobby.expert();
    }

    void repaint() {
        repaint.run();
    }

    @SuppressWarnings("ReferenceEquality") // screens have no other equality
    boolean isShowing(Screen which) {
        return screen == which;
    }

    synchronized void show(Screen next) {
        screen = next;
        notifyAll();
    }

    private void leaveTable() {
        if (table != null) {
            table.stop();
        }
        table = null;
    }

    void showTitle() {
        leaveTable();
        MenuScreen menu = new MenuScreen("Dice", "Exit", this::close);
        try {
            String saved = Slot.GAME.read();
            if (saved.length() > 0) {
                menu.add("Continue", () -> resume(saved, menu));
            }
        } catch (RecordStoreException | IOException e) {
            menu.setNote(DAMAGED);
        }
        menu.add("New game", () -> show(new SetupScreen(this, lobby.setup())));
        menu.add("Help", () -> show(
                new HelpScreen(lobby.setup().rules(), () -> show(menu))));
        menu.add("Exit", this::close);
        show(menu);
    }

    void showGameMenu() {
        MenuScreen menu = new MenuScreen("Paused", "Back", () -> show(table));
        menu.add("Resume", () -> show(table));
        menu.add("Help",
                () -> show(new HelpScreen(table.rules(), () -> show(menu))));
        menu.add("End game", () -> {
            Slot.GAME.clear();
            showTitle();
        });
        menu.add("Save and exit", this::close);
        show(menu);
    }

    private void resume(String saved, MenuScreen title) {
        try {
            sitDown(lobby.resume(saved));
        } catch (IllegalArgumentException e) {
            title.setNote(DAMAGED);
        }
    }

    void startGame() {
        Slot.GAME.clear();
        Slot.SETUP.clear();
        try {
            Slot.SETUP.write(lobby.setup().save());
        } catch (RecordStoreException | IOException e) {
            // The game matters more than remembering its set-up.
        }
        sitDown(lobby.start());
    }

    void playAgain(Moderator<?, ?> last) {
        sitDown(lobby.again(last));
    }

    private void sitDown(Recorder<?, ?> game) {
        leaveTable();
        table = TableScreen.open(this, game);
        show(table);
    }
}
