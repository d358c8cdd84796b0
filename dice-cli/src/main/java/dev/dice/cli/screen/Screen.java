package dev.dice.cli.screen;

import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Host;
import dev.dice.cli.screen.Look.Tone;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;

/** The terminal, taken over for a game and handed back as it was. */
public final class Screen implements AutoCloseable {
    static final int MIN_COLUMNS = 76;
    static final int MIN_ROWS = 20;

    /** How often a waiting screen looks for a new window size. */
    private static final int POLL_MILLIS = 200;

    private final Terminal terminal;
    private final Attributes original;
    private final Display display;
    private final Keyboard keyboard;
    private final Look look;
    private final Deque<Key> typedAhead = new ArrayDeque<>();
    private int columns;
    private int rows;
    private boolean closed;
    private volatile boolean interrupted;

    private Screen(Terminal terminal, Look look) {
        this.terminal = terminal;
        this.look = look;
        original = terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        // Ctrl-C must work even if a strategy hangs; Ctrl-Z would leave the
        // shell in raw mode.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        raw.setControlChar(Attributes.ControlChar.VINTR,
                original.getControlChar(Attributes.ControlChar.VINTR));
        raw.setControlChar(Attributes.ControlChar.VSUSP, 0);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
        display = new Display(terminal, true);
        keyboard = new Keyboard(terminal);
    }

    /** Takes over the terminal, if there is one that the game fits in. */
    public static Optional<Screen> open(Host host) {
        if (!host.terminal()) {
            return Optional.empty();
        }

        try {
            Terminal terminal = Connection.get();
            if (terminal.getType().startsWith(Terminal.TYPE_DUMB)
                    || terminal.getColumns() < MIN_COLUMNS
                    || terminal.getRows() < MIN_ROWS) {
                terminal.close();
                host.warn("The full screen needs a terminal of " + MIN_COLUMNS
                        + " x " + MIN_ROWS + ", so this game goes by lines.");
                return Optional.empty();
            }
            Screen screen = new Screen(terminal,
                    new Look(host.env().getOrDefault("NO_COLOR", "").isEmpty(),
                            Connection.CHARSET.equals(StandardCharsets.UTF_8)));
            Runtime.getRuntime().addShutdownHook(new Thread(screen::close));
            Signals.register("INT", screen::interrupt);
            return Optional.of(screen);
        } catch (IOException e) {
            throw new Failure("Cannot use the terminal (" + e.getMessage()
                    + "); try --plain.", e);
        }
    }

    /**
     * Ctrl-C quits like Q; a game that is stuck in a strategy gets a second to
     * notice.
     */
    private void interrupt() {
        interrupted = true;
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
        close();
        System.exit(0);
    }

    Look look() {
        return look;
    }

    /**
     * Returns the columns to draw in: those of the window, up to a comfortable
     * width.
     */
    int width() {
        return Math.min(Host.WIDTH, columns - 1);
    }

    /** Returns the rows between the title and the line of keys. */
    int bodyRows() {
        return rows - 2;
    }

    /**
     * Shows a page: a title, a body that is asked for again if the window
     * changes, and a line of keys.
     */
    synchronized void draw(Page page) {
        if (closed) {
            return;
        }
        resize();
        List<AttributedString> lines = new ArrayList<>();
        if (columns < MIN_COLUMNS || rows < MIN_ROWS) {
            lines.add(new AttributedString("Enlarge the window; q quits."));
        } else {
            lines.add(look.text(Tone.STRONG, " " + page.title()));
            page.body().get().stream().limit(bodyRows()).forEach(lines::add);
            while (lines.size() < rows - 1) {
                lines.add(AttributedString.EMPTY);
            }
            lines.add(look.text(Tone.FAINT, " " + page.keys()));
        }
        lines.replaceAll(
                line -> line.columnSubSequence(0, Math.max(0, columns - 1)));
        display.update(lines, 0);
    }

    private void resize() {
        org.jline.terminal.Size size = terminal.getSize();
        if (size.getColumns() != columns || size.getRows() != rows) {
            columns = size.getColumns();
            rows = size.getRows();
            display.resize(size);
            display.clear();
        }
    }

    /** Shows a page and waits for a key, at most for some milliseconds. */
    Key ask(Page page, long millis) {
        draw(page);
        if (!typedAhead.isEmpty()) {
            return typedAhead.remove();
        }
        for (long left = millis; true; left -= POLL_MILLIS) {
            Key key = read(Math.min(left, POLL_MILLIS));
            if (!key.is(Key.Kind.NONE) || left <= POLL_MILLIS) {
                return key;
            }
            draw(page);
        }
    }

    /**
     * Shows a page and tells whether Escape has been pressed. Any other key is
     * saved for the next question.
     */
    boolean escapes(Page page) {
        draw(page);
        Key key = read(1);
        if (!key.is(Key.Kind.NONE) && !key.is(Key.Kind.ESCAPE)) {
            typedAhead.add(key);
        }
        return key.is(Key.Kind.ESCAPE);
    }

    private Key read(long millis) {
        Key key = keyboard.read(millis);
        if (interrupted) {
            throw new QuitException();
        }
        return key;
    }

    /** Shows a page and waits for a key. */
    Key ask(Page page) {
        return ask(page, Long.MAX_VALUE);
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        terminal.puts(Capability.cursor_normal);
        terminal.puts(Capability.exit_ca_mode);
        terminal.flush();
        terminal.setAttributes(original);
    }
}
