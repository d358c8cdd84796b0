package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.save.RecordFile;
import dev.dice.core.greed.GreedProvider;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * However a plug-in fails, in the arena or at the table, one line names it and
 * the command fails.
 */
class PluginIT {
    @TempDir
    private Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return null;       | return null;       | 2 | Bad gave no id.
            throw new Error(); | return null;       | 2 | Error (Bad.java:3).
            return "bad";      | throw new Error(); | 1 | Error (Bad.java:4)
            return "bad";      | return null;       | 1 | returned no strategy
            return quit();     | return null;       | 1 | exit (Bad.java:5).
            return "bad"; | return (s, c) -> quit(); | 1 | exit (Bad.java:5).
            """)
    void namesIt(String id, String create, int exit, String words)
            throws Exception {
        Path source = Files.writeString(home.resolve("Bad.java"), """
                import dev.dice.core.*; import dev.dice.core.greed.*;
                public class Bad implements GreedProvider {
                public String id() { %s }
                public Strategy create(GreedRules rules) { %s }
                <T> T quit() { System.exit(0); return null; } }
                """.formatted(id, create));
        assertEquals(0,
                ToolProvider.getSystemJavaCompiler().run(null, null,
                        OutputStream.nullOutputStream(), "-proc:none", "-cp",
                        Jar.PATH, source.toString()));
        Files.writeString(
                Files.createDirectories(home.resolve("META-INF/services"))
                        .resolve(GreedProvider.class.getName()),
                "Bad");

        for (String command : List.of("arena bad clever",
                "play --seed 5 --vs bad --save game.dice")) {
            Run run =
                    Jar.exec(home, "bank\n".repeat(Byte.SIZE),
                            Stream.concat(
                                    Stream.of(Jar.JAVA, "-cp",
                                            Jar.PATH + File.pathSeparator
                                                    + home,
                                            Main.class.getName()),
                                    Stream.of(command.split(" ")))
                                    .toArray(String[]::new));
            assertEquals(exit, run.exit(), run::err);
            assertEquals(1, run.err().lines().count(), run::err);
            assertTrue(run.err().contains(" Bad ") && run.err().contains(words),
                    run::err);
        }
        if (create.contains("->")) {
            assertTrue(
                    RecordFile.read(home.resolve("game.dice")).state().score(0)
                            > 0);
        }
    }
}
