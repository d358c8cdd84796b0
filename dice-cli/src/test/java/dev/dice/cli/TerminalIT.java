package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** Plays the full-screen game in tmux, at 80 x 24. */
@EnabledIf("hasTmux")
class TerminalIT {
    private static final int POLL_MILLIS = 10;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    private Path home;

    static boolean hasTmux() {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(
                        folder -> Files.isExecutable(Path.of(folder, "tmux")));
    }

    private String tmux(String... arguments) throws Exception {
        return Jar.exec(home, "",
                Stream.concat(Stream.of("tmux", "-u", "-f", "/dev/null", "-S",
                        "socket"), Stream.of(arguments)).toArray(String[]::new))
                .ok();
    }

    private void start(String environment, String options) throws Exception {
        tmux("new", "-d", "-x", "80", "-y", "24", "stty -g > before; "
                + environment + " '" + Jar.JAVA + "' -jar '" + Jar.PATH + "' "
                + options
                + "; code=$?; stty -g > after; echo exit $code; sleep 60");
    }

    private ProcessHandle shell() throws Exception {
        return ProcessHandle
                .of(Long.parseLong(
                        tmux("display", "-p", "#{pane_pid}").strip()))
                .orElseThrow();
    }

    @AfterEach
    void stop() throws Exception {
        // A game that is still ending would write into the folder being
        // removed.
        shell().descendants().filter(
                program -> program.info().command().orElse("").endsWith("java"))
                .forEach(ProcessHandle::destroyForcibly);
        tmux("kill-server");
    }

    /** Presses some keys, again and again, until the screen shows some text. */
    private String until(String text, String... keys) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            String screen = tmux("capture-pane", "-p", "-e");
            if (screen.contains(text)) {
                return screen;
            }
            assertTrue(System.nanoTime() < deadline, screen);
            for (String key : keys) {
                tmux("send-keys", key);
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    @Test
    void playsGreedFromTheSetUpToAnotherGame() throws Exception {
        start("LC_ALL=C.UTF-8", "play --seed 1 --pace 0");
        assertTrue(until("Enter start").contains("●"));
        tmux("send-keys", "1500", "Down", "Down", "Right", "Right", "Enter");
        until("Clever 3");
        assertTrue(
                until("play again", "b", "y", "Enter").contains(" wins with "));
        tmux("send-keys", "r");
        until("Esc back");
        tmux("send-keys", "x", "n");
        assertTrue(until("Enter start").contains("1,500"));
        tmux("send-keys", "Enter");
        until("your turn");
        tmux("send-keys", "q");
        until("exit 0");
    }

    @Test
    void playsANewDiceGameWithoutColourOrUnicode() throws Exception {
        start("LC_ALL=C NO_COLOR=1",
                "play --game new-dice --target 30 --seed 1 --pace 0");
        until("How many dice");
        assertTrue(until("play again", "3", "Enter").matches("[ -~\n]*"));
    }

    @Test
    void controlCRestoresTheTerminal() throws Exception {
        start("", "play --rules zilch");
        until("your turn");
        tmux("send-keys", "C-c");
        until("exit 0");
        assertEquals(Files.readString(home.resolve("before")),
                Files.readString(home.resolve("after")));
        assertEquals("0 1",
                tmux("display", "-p", "#{alternate_on} #{cursor_flag}")
                        .strip());
    }

    @Test
    void suspendsAndSurvivesPastesAndSmallWindowsWithNoMoveMade()
            throws Exception {
        tmux("new", "-d", "-x", "80", "-y", "24", "bash --norc");
        tmux("send-keys",
                "'" + Jar.JAVA + "' " + Jar.QUICK + " -jar '" + Jar.PATH
                        + "' play --seed 5 --vs coward,coward --save game.dice",
                "Enter");
        until("your turn");
        tmux("send-keys", "S-Right", "S-F2", "C-z");
        until("Stopped");
        tmux("send-keys", "fg", "Enter");
        until("your turn");
        tmux("set-buffer", "\nq\necho hello\n");
        tmux("paste-buffer", "-p");
        until("Pasted text is ignored");
        tmux("resize-window", "-x", "50", "-y", "15");
        until("Enlarge the window");
        tmux("send-keys", "Enter", "q");
        until("--resume");
        assertFalse(Files.readString(home.resolve("game.dice"))
                .contains("\nroll "));
    }

    @Test
    void beingKilledRestoresTheScreen() throws Exception {
        start("", "play --rules zilch");
        until("your turn");
        shell().children().forEach(ProcessHandle::destroy);
        assertFalse(until("exit 143").contains("Failed"));
        assertEquals(Files.readString(home.resolve("before")),
                Files.readString(home.resolve("after")));
        assertEquals("0 1",
                tmux("display", "-p", "#{alternate_on} #{cursor_flag}")
                        .strip());
    }

    @Test
    void thePadEditsAndRecallsLinesAndTakesPastedOnes() throws Exception {
        start("LC_ALL=C.UTF-8", "pad --rules basic --save pad.dice Ada");
        until("\n>");
        tmux("send-keys", "75!", "Left", "Left", "7", "Enter");
        until("round 2");
        tmux("send-keys", "Up", "Enter");
        until("round 3");
        tmux("set-buffer", "100\n200\n");
        tmux("paste-buffer", "-p");
        until("1,850");
        tmux("send-keys", "C-d");
        assertTrue(until("exit 0").contains("Saved."));
        assertEquals(Files.readString(home.resolve("before")),
                Files.readString(home.resolve("after")));
    }

    @Test
    void plainPlayOffersToContinue() throws Exception {
        Run.of(home, "play --seed 1 --name Ann", "").ok();
        start("", "play");
        until("Continue your unfinished game?");
        tmux("send-keys", "Enter");
        assertTrue(until("keep dice by their faces").contains("Ann rolls"));
    }

    @Test
    void controlCEndsTheArenaWithItsResultsSoFar() throws Exception {
        start("", "arena clever random --games 2000000000");
        until("Playing");
        tmux("send-keys", "C-c");
        String shown = until("exit 0");
        assertTrue(shown.contains(" of 2,000,000,000 games."), shown);
    }
}
