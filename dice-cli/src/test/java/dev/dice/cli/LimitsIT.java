package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.LongRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar in hard places: a small heap, other locales. */
class LimitsIT {
    private static final int OVER_SIXTEEN_MEGABYTES = 16 * 1024 * 1024 + 1;

    @TempDir
    private Path home;

    private Run run(String jvm, String command, String input) throws Exception {
        return Jar.exec(home, input, Stream
                .of(Stream.of(Jar.JAVA, "-Xmx128m", jvm, "-jar", Jar.PATH),
                        Stream.of(command.split(" ")))
                .flatMap(words -> words).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"review huge, 16 MB", "play --resume huge, 16 MB",
            "rules --rules huge, 64 KB",
            "play --name x2345678901234567890123456789012345678901, 40 "
                    + "characters",
            "rules --set straight=100050, '100,000'",
            "odds 200d1001, '1,000 sides'"})
    void eachLimitRefusesInASmallHeap(String command, String limit)
            throws Exception {
        Files.write(home.resolve("huge"), new byte[OVER_SIXTEEN_MEGABYTES]);
        run("-Xshare:auto", command, "").refuses(limit);
    }

    /** Each file is a head, and then a piece so many times, and an end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            history --import|dice-export 1;|;|33554432|32 MB
            history --import|A log;|one more line;|2300000|not an export
            history --import|\u044f|one more line;|2300000|not an export
            review|dice-record 1;|roll 1 2;|1800000|Expected 'game'
            pad --resume|dice-pad 1;\u044f|a|16000000|200,000 characters
            pad --resume|dice-pad 1;rules basic;player "A";|turn "A" 0;|\
            100001|100,000 entries
            """)
    @LongRun
    void aLargeFileIsRefusedInASmallHeap(String command, String head,
            String piece, int times, String words) throws Exception {
        Files.writeString(home.resolve("large"),
                (head + piece.repeat(times) + ";end;").replace(';', '\n'));
        run("-Xshare:auto", command + " large", "").refuses(words);
    }

    /** Runs a line of bash, in which {@code dice} is the jar. */
    private Run shell(String line) throws Exception {
        return Jar.exec(home, "", "bash", "-c", "dice() { '" + Jar.JAVA + "' "
                + Jar.QUICK + " -jar '" + Jar.PATH + "' \"$@\"; }; " + line);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAFailureAndAClosedPipeIsNot() throws Exception {
        assertEquals(
                new Run(1, "",
                        "Cannot write the output: No space left on device.\n"),
                shell("LC_ALL=C dice rules --toml > /dev/full"));
        assertEquals(new Run(0, "1", ""),
                shell("yes 1 | dice score | head -c 1; exit ${PIPESTATUS[1]}"));
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"dice play --name $n", "DICE_HOME=$n dice review",
            "mkdir $n; trap 'rmdir $n' EXIT; (cd $n; dice rules --save "
                    + "a.toml)"})
    void namesTheLocaleThatGarblesAName(String line) throws Exception {
        shell("export LC_ALL=C; n=$'Zo\\xc3\\xab'; " + line)
                .refuses("the locale's encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {
            "ODDS --RULES ZILCH --set MINIMUM_BANK=1,000 --set "
                    + "ENDING=IMMEDIATE",
            "PLAY --rules TIOTUSEN --target 1500 --seed 1 --vs EXPERT;REVIEW"})
    @LongRun
    void outputIsTheSameInEveryLocale(String commands) throws Exception {
        String input = "HINT\nBANK\nROLL\n".repeat(2) + "QUIT\n";
        for (String command : commands.split(";")) {
            String english = run("-Duser.language=en", command, input).ok();
            for (String language : List.of("tr", "de")) {
                assertEquals(english,
                        run("-Duser.language=" + language, command, input)
                                .ok());
            }
        }
    }
}
