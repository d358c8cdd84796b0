package dev.dice.cli.screen;

import dev.dice.app.text.Wrap;
import dev.dice.cli.io.Host;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;

/** The terminal as pages and keys. */
public final class Screen implements AutoCloseable {
    static final int MIN_COLUMNS = 76;
    static final int MIN_ROWS = 20;

    private final Terminal terminal;
    private final TerminalMode mode;
    private final Display display;
    private final Keyboard keyboard;
    private final Look look;
    private Size size;

    Screen(Terminal terminal, Look look) {
        this.terminal = terminal;
        this.look = look;
        mode = new TerminalMode(terminal);
        display = new Display(terminal, true);
        keyboard = new Keyboard(terminal.reader());
        size = terminal.getSize();
    }

    /**
     * Tells whether there is a terminal that the game fits in, and warns if it
     * is too small. It changes nothing about the terminal.
     */
    public static boolean isAvailable(Host host) {
        if (!host.terminal()) {
            return false;
        }
        Terminal terminal = SystemTerminal.get();
        boolean fits = !terminal.getType().startsWith(Terminal.TYPE_DUMB)
                && terminal.getColumns() >= MIN_COLUMNS
                && terminal.getRows() >= MIN_ROWS;
        if (!fits) {
            host.warn("The full screen needs a terminal of " + MIN_COLUMNS
                    + " x " + MIN_ROWS + ", so this game goes by lines.");
        }
        return fits;
    }

    /** Takes over a terminal that is available. */
    public static Screen open(Host host) {
        Screen screen = new Screen(SystemTerminal.get(),
                new Look(host.env().getOrDefault("NO_COLOR", "").isEmpty(),
                        SystemTerminal.CHARSET.equals(StandardCharsets.UTF_8)));
        Runtime.getRuntime().addShutdownHook(new Thread(screen::close));
        // What a plug-in prints is wiped off the table at once.
        PrintStream printed =
                new PrintStream(new FilterOutputStream(System.err) {
                    @Override
                    public void flush() throws IOException {
                        super.flush();
                        screen.mode.markStale();
                    }
                }, true, SystemTerminal.CHARSET);
        System.setOut(printed);
        System.setErr(printed);
        return screen;
    }

    /**
     * Looks at the window again if anything may have disturbed it, and returns
     * the room that a page has.
     */
    Canvas canvas() {
        if (mode.takeStale()) {
            size = terminal.getSize();
            display.resize(size);
            display.clear();
        }
        return new Canvas(look, Math.min(Host.WIDTH, size.getColumns() - 1),
                size.getRows());
    }

    boolean isTooSmall() {
        return size.getColumns() < MIN_COLUMNS || size.getRows() < MIN_ROWS;
    }

    void draw(List<AttributedString> page) {
        List<AttributedString> lines =
                new ArrayList<>(isTooSmall() ? askForRoom() : page);
        mode.whileEntered(() -> display.update(lines, 0));
    }

    private List<AttributedString> askForRoom() {
        String plea = "Enlarge the window to " + MIN_COLUMNS + " x " + MIN_ROWS
                + ". Q quits.";
        return Wrap.lines(plea, Math.max(1, size.getColumns() - 1)).stream()
                .limit(size.getRows()).map(AttributedString::new).toList();
    }

    /**
     * Waits a while for a key. While the page is hidden only quitting works,
     * so that no move is made unseen.
     */
    Key read(long millis, boolean typing) {
        Key key = keyboard.read(millis, typing);
        if (mode.isInterrupted()) {
            return Key.of(Key.Kind.QUIT);
        }
        if (key.is(Key.Kind.NONE) || key.is(Key.Kind.QUIT)) {
            return key;
        }
        boolean hidden = isTooSmall();
        Size now = terminal.getSize();
        if (key.is(Key.Kind.REDRAW) || now.getColumns() != size.getColumns()
                || now.getRows() != size.getRows()) {
            size = now;
            mode.markStale();
        }
        if (key.is(Key.Kind.SUSPEND)) {
            mode.suspend(0);
        }
        if (hidden || isTooSmall()) {
            return Key.of(key.is('q') ? Key.Kind.QUIT : Key.Kind.NONE);
        }
        return key.is(Key.Kind.REDRAW) || key.is(Key.Kind.SUSPEND)
                || key.is(Key.Kind.OTHER) ? Key.of(Key.Kind.NONE) : key;
    }

    boolean isInterrupted() {
        return mode.isInterrupted();
    }

    @Override
    public void close() {
        mode.close();
    }
}
