package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A strategy, a listener and game loops written for 1.0.0 play under every
 * later rule.
 */
class ReleasedProgramTest {
    private static URLClassLoader loader;
    private static Function<String, List<String>> program;

    @BeforeAll
    @SuppressWarnings("unchecked") // the program is such a function
    static void compile(@TempDir Path classes) throws Exception {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", classes.toString()));
        Release.V1_0.files("program")
                .forEach(source -> arguments.add(source.toString()));
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null,
                null, arguments.toArray(new String[0])));
        loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
        program = (Function<String, List<String>>) loader.loadClass("OldTable")
                .getConstructor().newInstance();
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    /**
     * The second column shows, in the record or the announcements, that the
     * rule came into play.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            piggyback=on|^take$
            rounds=3|Round 3
            overshoot=bust;target=2000|wins with 2,000
            aaaaa=win;aaaa=win|wins outright
            1=15;5=5;target=3000|has [\\d,]*5\\.
            ending=equal-turns;target=3000|yet to play
            wipe=on;minimum-bank=1000|Third bust.* has 0\\.
            floor=on;bust-penalty=5000;minimum-bank=1000|pays .* has 0\\.
            """)
    void playsToTheEndAndHearsEveryStep(String settings, String sign) {
        List<String> result = play(settings);
        assertTrue(
                Pattern.compile(sign, Pattern.MULTILINE)
                        .matcher(result.get(0) + result.get(1)).find(),
                result::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"keep=all", "aaabb=triple + 250", "1234=200",
            "hot-dice=strict", "confirm=on", "extend=on;four-plus=add",
            "pits=1000-2000"})
    void playsADifferentGameUnderTheOtherRules(String settings) {
        assertNotEquals(
                play(settings.replaceFirst("[^;]+", "target=10000")).get(1),
                play(settings).get(1));
    }

    private static List<String> play(String settings) {
        List<String> result = program.apply(settings);
        String record = result.get(0);
        assertEquals(Phase.OVER, GameRecord.read(record).state().phase());
        assertEquals(steps(record), steps(result.get(1)));
        assertEquals(Phase.OVER.toString(), result.get(2));
        return result;
    }

    private static List<String> steps(String text) {
        return text.lines().filter(line -> line.matches("(roll|keep|bank) .*"))
                .toList();
    }
}
