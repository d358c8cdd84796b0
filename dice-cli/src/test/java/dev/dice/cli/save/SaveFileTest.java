package dev.dice.cli.save;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.cli.Main;
import dev.dice.cli.Run;
import dev.dice.cli.io.Host;
import dev.dice.core.text.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SaveFileTest extends CommandTest {
    private Path file;

    @BeforeEach
    void saveAGame() {
        run("play --seed 5 --save ~/a.dice").ok();
        file = home().resolve("a.dice");
    }

    private List<String> hiddenFiles() throws IOException {
        try (Stream<Path> files = Files.list(home())) {
            return files.map(path -> path.getFileName().toString())
                    .filter(name -> name.startsWith(".")).toList();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void isUntouchedUntilAMoveAndKeepsItsModeAndComments() throws IOException {
        String edited = "\ufeff# Friday\r\n" + Files.readString(file)
                .replace("\nend\n", "\n End \n# the end\n");
        Files.writeString(file, edited);
        Files.setPosixFilePermissions(file,
                PosixFilePermissions.fromString("rw-------"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        run("play --resume ~/a.dice", "scores\nquit\n").ok();
        assertEquals(0, Files.getLastModifiedTime(file).toMillis());
        run("play --resume ~/a.dice", "bank\n").ok();
        assertEquals("rw-------", PosixFilePermissions
                .toString(Files.getPosixFilePermissions(file)));
        assertTrue(Files.readString(file)
                .matches("(?s)# Friday\r\n.*\nbank .* End \n# the end\n"));
        assertTrue(RecordFile.read(file).state().score(0) > 0);
    }

    @Test
    void theNextSaveRemovesWhatAKilledGameLeft() throws IOException {
        for (String name : List.of(".a.dice.9f3c5e7a1b2d4c6e", ".a.dice.lock",
                ".last.1f3c5e7a1b2d4c6", ".a.dice.bak")) {
            Files.createFile(home().resolve(name));
        }
        run("play --resume", "bank\n").ok();
        assertEquals(List.of(".a.dice.bak"), hiddenFiles());
    }

    @Test
    void aSecondWindowIsRefusedWhateverItsDataFolder() {
        SaveFile held = new Saves(home().resolve("other")).at(file);
        held.open();
        run("play --resume ~/a.dice").refuses("another window");
        run("play --resume").refuses("another window");
        held.close(false);
        run("play --resume").ok();
    }

    /** Plays two banks, and does something to the file between them. */
    private String playAround(Callable<?> meddling) {
        Reader in = new StringReader("bank\n!bank\n") {
            @Override
            public int read() throws IOException {
                int c = super.read();
                if (c == '!') {
                    assertDoesNotThrow(meddling::call);
                }
                return c == '!' ? super.read() : c;
            }
        };
        StringWriter out = new StringWriter();
        assertEquals(0,
                Main.run(
                        new Host(in, new PrintWriter(out), new PrintWriter(out),
                                Map.of("DICE_HOME", home().toString()), false),
                        "play", "--resume"));
        return out.toString();
    }

    @Test
    void whatAnotherProgramWroteIsKeptAndTheGameGoesOnAsACopy()
            throws IOException {
        String game = playAround(() -> Files.writeString(file, "mine"));
        assertEquals("mine", Files.readString(file));
        Path copy = new Saves(home()).last().orElseThrow();
        assertTrue(game.contains("This game goes on as a copy.")
                && game.contains(copy.getFileName().toString()), game);
        assertTrue(game.contains("Scores: Player "
                + Text.number(RecordFile.read(copy).state().score(0)) + " |"));
    }

    @Test
    void aNewDateAloneIsNoChange() {
        assertFalse(playAround(
                () -> Files.setLastModifiedTime(file, FileTime.fromMillis(0)))
                .matches("(?s).*(copy|not saved).*"));
    }

    @Test
    void aLongRecordGrowsInPlaceAndStaysWhole() throws IOException {
        String padding = "# \u00e5\n".repeat(Short.MAX_VALUE);
        String start = Files.readString(file);
        Files.writeString(file, padding + start);
        Files.writeString(home().resolve("short.dice"), start);
        String moves = "bank\n".repeat(Byte.SIZE);
        run("play --resume ~/short.dice", moves).ok();
        run("play --resume ~/a.dice", moves).ok();
        assertEquals(padding + Files.readString(home().resolve("short.dice")),
                Files.readString(file));

        SaveFile held = new Saves(home()).at(file);
        held.open();
        held.append("# one\n");
        Object identity =
                Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        held.append("# two\n");
        held.close(false);
        assertEquals(identity, Files
                .readAttributes(file, BasicFileAttributes.class).fileKey());
    }

    @Test
    void aFileThatWasAskedForAndCannotBeWrittenFailsTheCommand() {
        Run run = run("play --save ~/missing/b.dice", "bank\n");
        assertEquals(1, run.exit());
        assertTrue(run.err().contains("The game is not saved. Cannot save to "),
                run::err);
    }
}
