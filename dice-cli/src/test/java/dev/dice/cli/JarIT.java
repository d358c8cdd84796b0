package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.io.Shell;
import dev.dice.core.fixtures.Fixtures;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JarIT {
    @TempDir
    private Path home;

    @Test
    void newDiceGameStartsRoundOneAtOnce() throws Exception {
        String out = Jar
                .exec(home, "", Jar.JAVA, "-cp", Jar.PATH, "NewDiceGame").ok();
        assertTrue(out.contains("to 100.") && out.contains("Round 1"), out);
        assertTrue(Jar.exec(home, "6\n".repeat(Fixtures.MAX_TURNS), Jar.JAVA,
                "-cp", Jar.PATH, "NewDiceGame", "5").ok().contains(" wins "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "2.5", "ten", "--help"})
    void newDiceGameTakesOnlyAPositiveWholeNumber(String points)
            throws Exception {
        Jar.exec(home, "", Jar.JAVA, "-cp", Jar.PATH, "NewDiceGame", points)
                .refuses("whole number");
    }

    @Test
    void aLoneCarriageReturnEndsALine() throws Exception {
        assertTrue(Jar
                .exec(home, "350\r400\r", Jar.JAVA, "-jar", Jar.PATH, "pad",
                        "Ada")
                .ok().contains("banks 400 and has 750"));
    }

    @Test
    void knowsItsVersion() throws Exception {
        assertTrue(Jar.exec(home, "", Jar.JAVA, "-jar", Jar.PATH, "--version")
                .ok().matches("dice \\d+\\.\\d+\\.\\d+\\s+"));
    }

    @Test
    void runsTheExamplesPlugInByName() throws Exception {
        String plugin = Path.of("target/it/example/target/steady.jar")
                .toAbsolutePath().toString();
        assertTrue(Jar
                .exec(home, "", Jar.JAVA, "-jar", Jar.PATH, "arena", "steady",
                        "gambler", "--games", "200", "--plugin", plugin)
                .ok().contains("steady wins more than gambler"));
        assertTrue(Jar
                .exec(home, "", Jar.JAVA, "-jar", Jar.PATH, "play", "--vs",
                        "steady", "--plugin", plugin)
                .ok()
                .contains(".dice --plugin " + Shell.word(Path.of(plugin))));
        assertTrue(Jar
                .exec(home, "roll\n".repeat(Fixtures.MAX_TURNS), Jar.JAVA,
                        "-cp", Jar.PATH + File.pathSeparator + plugin,
                        Main.class.getName(), "play", "--vs", "steady")
                .ok().contains("Steady wins with"));
    }

    @Test
    void printsACompletionScriptThatBashTakes() throws Exception {
        Files.writeString(home.resolve("script"), Jar
                .exec(home, "", Jar.JAVA, "-jar", Jar.PATH, "completion").ok());
        String tab = "eval \"$(cat script)\"; "
                + "COMP_LINE='dice rules --rules king'; "
                + "COMP_WORDS=($COMP_LINE); COMP_CWORD=3; "
                + "_complete_dice; echo ${COMPREPLY[@]}";
        assertEquals("kingdom-come",
                Jar.exec(home, "", "bash", "-c", tab).ok().strip());
    }
}
