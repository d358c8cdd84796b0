package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import dev.dice.core.greed.Preset;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleFileTest extends CommandTest {
    private Run with(String text) throws IOException {
        Files.writeString(home().resolve("r.toml"),
                text.replaceAll(";(?! )", "\n"));
        return run("rules --json --rules ~/r.toml");
    }

    @ParameterizedTest
    @ValueSource(strings = {
            "preset = \"farkle\";target = 10000;minimum-bank = 300;",
            "\ufeff# ours\r;PRESET = 'Farkle'\r;\r;Minimum_Bank=300 # a "
                    + "comment\r;",
            "preset\u00a0=\u00a0farkle\rminimum-bank = 300\r",
            "preset = \u201cfarkle\u201d;minimum\u202fbank = 300\u200b",
            "\u200bpreset = farkle;\ufeff;\t minimum \t bank\u2009=\u2060300",
            "preset = farkle;four and pair = 1500;minimum-bank = 300",
            "minimum bank = 300;target = 10,000;preset = farkle",
            "target = 10 000;preset = \"farkle\";\"minimum-bank\" = \"300\""})
    void readsFilesAsPeopleSaveThem(String text) throws IOException {
        assertEquals(
                run("rules --json --rules farkle --set minimum-bank=300").ok(),
                with(text).ok());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
            ";stright = 5|line 2: Unknown greed setting 'stright'. Did you "
                    + "mean " + "'straight'?",
            "target = 10.000|without a point",
            "opening = 50;Opening = 100|line 2: opening is set twice",
            "[rules];target = 5|no sections", "target: 5|line 1:",
            "preset = farkel|Did you mean 'farkle'?",
            "opening = 77|multiple of 5"})
    void namesTheLineAndTheCause(String text, String words) throws IOException {
        with(text).refuses(words);
    }

    @Test
    void refusesAnOversizedFile() throws IOException {
        final int limit = 65_536;
        with("#".repeat(limit)).ok();
        with("#".repeat(limit + 1)).refuses("at most 64 KB");
    }

    @ParameterizedTest
    @EnumSource
    void readsWhatItWrites(Preset preset) throws IOException {
        assertEquals(run("rules --json --rules " + preset).ok(),
                with(run("rules --toml --rules " + preset).ok()).ok());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ";", "# target = 5000;;# opening = 500;"})
    void saysSoWhenAFileSetsNothing(String text) throws IOException {
        Run empty = with(text);
        assertEquals(run("rules --json").ok(), empty.ok());
        assertTrue(empty.err().endsWith(
                "r.toml holds no setting, so the default rules apply.\n"),
                empty.err());
        assertEquals("", with("target = 5").err());
    }
}
