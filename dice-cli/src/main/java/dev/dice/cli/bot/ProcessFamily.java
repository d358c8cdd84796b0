package dev.dice.cli.bot;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * A process and all that it starts, so that they can be ended together.
 *
 * <p>
 * Java sees a process's descendants only while their parents live. So where
 * there is {@code setsid}, as on Linux, the process leads a group of its own,
 * which also keeps the terminal's Ctrl-C from it. A small guard waits on a pipe
 * from this program and kills that group once the pipe closes, as it does even
 * if this program is killed. The process is held until that guard is there.
 */
final class ProcessFamily {
    private static final String SETSID = "setsid";
    private static final String GUARD = "read line; kill -s KILL -- \"-$1\"";
    private static final String HOLD = "read -r _ && exec \"$@\"";
    private static final long DYING_MILLIS = 2000;

    private final Process process;
    private final Set<ProcessHandle> descendants = new HashSet<>();

    /** Null where there are no groups. */
    private Process guard;
    private boolean killed;

    ProcessFamily(List<String> command, boolean grouped) throws IOException {
        List<String> words = new ArrayList<>(command);
        if (grouped) {
            words.addAll(0, List.of(SETSID, "sh", "-c", HOLD, "dice-bot"));
        }
        process = new ProcessBuilder(words).start();
        if (!grouped) {
            return;
        }
        try {
            guard = new ProcessBuilder(SETSID, "sh", "-c", GUARD, "dice-guard",
                    Long.toString(process.pid()))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD).start();
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
        } catch (IOException e) {
            kill();
            throw e;
        }
    }

    static boolean hasGroups() {
        return Programs.isOnPath(SETSID) && Programs.isOnPath("sh");
    }

    Process process() {
        return process;
    }

    /** Remembers the present descendants, in case they leave the group. */
    synchronized void noteDescendants() {
        if (process.isAlive()) {
            process.descendants().forEach(descendants::add);
        }
    }

    /** Tells whether the process ends by itself within some time. */
    boolean awaitExit(long millis) {
        return awaitExit(process, millis);
    }

    private static boolean awaitExit(Process awaited, long millis) {
        // An interrupted run must clear up like any other.
        return awaited.onExit().thenApply(ended -> true)
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS).join();
    }

    /** Returns once they have all been sent the signal. */
    synchronized void kill() {
        if (killed) {
            return;
        }
        killed = true;
        noteDescendants();
        // Process.destroy would wait for any thread that is stuck writing.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (guard != null) {
            closeInput(guard);
            awaitExit(guard, DYING_MILLIS);
        }
        awaitExit(process, DYING_MILLIS);
    }

    static void closeInput(Process reader) {
        try {
            reader.getOutputStream().close();
        } catch (IOException e) {
            LoggerFactory.getLogger(ProcessFamily.class)
                    .debug("Process {} had stopped reading", reader.pid());
        }
    }
}
