package dev.dice.cli.screen;

import dev.dice.cli.io.OperatingSystem;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.PrintStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.Curses;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;
import org.slf4j.LoggerFactory;

/**
 * Takes the terminal over, and hands it back as it was: at the end, when the
 * program is killed, and while it is suspended.
 */
final class TerminalMode {
    private static final String MARK_PASTES = "\033[?2004h";
    private static final String UNMARK_PASTES = "\033[?2004l";

    private static final int OTHER_HOOK_MILLIS = 200;

    private final Terminal terminal;
    private final Attributes original;

    /** What takes the screen back to the shell's. */
    private final String leaving;
    private final AtomicBoolean stale = new AtomicBoolean(true);

    /** The handlers to put back. */
    private final Map<Signal, Object> replaced = new EnumMap<>(Signal.class);
    private volatile boolean interrupted;
    private boolean entered;
    private boolean closed;

    TerminalMode(Terminal terminal) {
        this.terminal = terminal;
        original = terminal.getAttributes();
        leaving = UNMARK_PASTES + sequence(Capability.cursor_normal)
                + sequence(Capability.exit_ca_mode);
        handle(Signal.INT, () -> interrupted = true);
        handle(Signal.WINCH, this::markStale);
        handle(Signal.CONT, this::enter);
        handleStop();
        terminal.resume();
        enter();
    }

    /**
     * On Windows a signal comes only through the terminal, and elsewhere only
     * from the system.
     */
    private void handle(Signal signal, Runnable action) {
        terminal.handle(signal, raised -> action.run());
        replaced.putIfAbsent(signal, Signals.register(signal.name(), action));
    }

    private void handleStop() {
        handle(Signal.TSTP, () -> suspend(ProcessHandle.current().pid()));
    }

    private synchronized void enter() {
        if (closed) {
            return;
        }
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        raw.setControlChar(Attributes.ControlChar.VINTR,
                original.getControlChar(Attributes.ControlChar.VINTR));
        // Ctrl-Z comes as a key, so that the terminal is handed back before a
        // script around this program stops too.
        raw.setControlChar(Attributes.ControlChar.VSUSP, 0);
        terminal.setAttributes(raw);
        if (!entered) {
            terminal.puts(Capability.enter_ca_mode);
        }
        terminal.puts(Capability.cursor_invisible);
        terminal.writer().print(MARK_PASTES);
        terminal.flush();
        entered = true;
        stale.set(true);
    }

    private String sequence(Capability capability) {
        String template = terminal.getStringCapability(capability);
        return template == null ? "" : Curses.tputs(template);
    }

    private void leave() {
        if (entered) {
            terminal.writer().print(leaving);
            terminal.flush();
            terminal.setAttributes(original);
        }
        entered = false;
    }

    /**
     * Stops until the shell continues it. Java cannot signal itself, so the
     * system's kill does.
     *
     * @param process which one, or 0 for the whole job
     */
    synchronized void suspend(long process) {
        if (closed || OperatingSystem.current() == OperatingSystem.WINDOWS) {
            return;
        }
        leave();
        Signals.registerDefault(Signal.TSTP.name());
        try {
            new ProcessBuilder("sh", "-c", "kill -s TSTP " + process).start()
                    .waitFor();
        } catch (IOException | InterruptedException e) {
            LoggerFactory.getLogger(TerminalMode.class)
                    .debug("Cannot suspend: {}", e.toString());
        }
        handleStop();
        enter();
    }

    /** Whether the screen must be drawn afresh; asking clears it. */
    boolean takeStale() {
        return stale.getAndSet(false);
    }

    void markStale() {
        stale.set(true);
    }

    boolean isInterrupted() {
        return interrupted;
    }

    /** Draws, unless the terminal has been handed back. */
    synchronized void whileEntered(Runnable drawing) {
        if (entered) {
            drawing.run();
        }
    }

    /**
     * Closing the terminal ends its input thread, which would take keys from
     * whatever reads next.
     */
    synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        replaced.forEach((signal, handler) -> Signals.unregister(signal.name(),
                handler));
        try (terminal) {
            leave();
        } catch (IllegalStateException e) {
            // JLine's own shutdown hook came first. It restores the line
            // settings, if given a moment, but not the screen.
            new PrintStream(new FileOutputStream(FileDescriptor.out), true,
                    SystemTerminal.CHARSET).print(leaving);
            LockSupport.parkNanos(
                    TimeUnit.MILLISECONDS.toNanos(OTHER_HOOK_MILLIS));
        } catch (IOException | IOError e) {
            LoggerFactory.getLogger(TerminalMode.class)
                    .debug("Cannot restore the terminal: {}", e.toString());
        }
    }
}
