package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.games.Games;
import dev.dice.app.rulefile.RuleEntries;
import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.app.rulefile.RuleFileWriter;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.greed.GreedRules;
import dev.dice.testing.GreedArbitraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The terminal's TOML reader and the browser's flat one, on the same files. */
class RuleReadersTest {
    private static final int MIXES = 40;
    private static final String PLAIN =
            "# Ours\npreset = \"farkle\" # boxed\nminimum-bank = 300\n"
                    + "target = 5000\n";

    private static Rules<?, ?> inTerminal(String text, Game game) {
        return Games.usualRules(game)
                .with(RuleEntries.settings(game, RuleFile.parse("r", text)));
    }

    /** Each case rewrites the plain file by a pattern and its replacement. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`',
            value = {"`\n`|`\r\n`", "`\n`|`\r`", "`\n`|` \t\n\n`", "`\n\\z`|``",
                    "^|`\ufeff`", "(?m)^|`\t  `", "` = `|=", "` = `|`\t=\t`",
                    "` `|`\u00a0`", "=|`\u200b=\u2060`", "\"|'", "\"|``",
                    "\"(.*)\"|\u201c$1\u201d", "\"(.*)\"|\u2018$1\u2019",
                    "5000|5,000", "5000|5 000", "5000|5_000", "5000|5'000",
                    "5000|+5000", "5000|\"5000\"", "5000|5000# it's \"5\" = 5",
                    "m-b|m b", "m-b|M_B", "m-b|`m \t b`", "target|\"target\"",
                    "target|'target'", "Ours|\u00c5sa = \ud83c\udfb2",
                    "`(preset.*\n)((?s).*)`|$2$1"})
    void bothReadFilesAsPeopleSaveThem(String pattern, String replacement) {
        String text = PLAIN.replaceAll(pattern, replacement);
        assertNotEquals(PLAIN, text);
        Rules<?, ?> expected =
                Fixtures.greed("farkle minimum-bank=300 target=5000");
        assertEquals(expected, inTerminal(text, Game.GREED));
        assertEquals(expected, RuleFileReader.read("r", text));
    }

    @Test
    void bothReadTheFirstReleasesFile() throws IOException {
        String text = Files
                .readString(Path.of("../compatibility/1.0.0/house-rules.toml"));
        assertEquals(inTerminal(text, Game.GREED),
                RuleFileReader.read("r", text));
    }

    @Test
    void theyAgreeOnEveryDamagedFileThatBothAccept() {
        List<String> compared = new ArrayList<>();
        Fuzz.check(
                new Mutations(PLAIN, "target = 5_000\r\nFOUR_PLUS = 'add'",
                        "max dice = 12\n\"target\" = 1,000 # 'x'"),
                IllegalArgumentException.class, text -> {
                    Rules<?, ?> flat = RuleFileReader.read("r", text);
                    assertEquals(inTerminal(text, flat.game()), flat, text);
                    compared.add(text);
                });
        assertTrue(compared.size() > Math.sqrt(Mutations.INPUTS),
                "compared " + compared.size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            111111 = win|111111=win
            1 = 10|1=10
            "1" = "10"|1=10
            1 1 5 = 1,000|115=1000
            5, 1, 1 = 275|115=275
            1-2-3-4 = 200|1234=200
            AAAA = 2 x triple # doubled|aaaa=2xtriple
            aaaa = 2 * Triple|aaaa=2xtriple
            aabbb = 'triple + 250'|aaabb=triple+250
            aaabb = at least 1,500|aaabb=at-least-1500
            confirm = true|confirm=on
            pits = 700-795, 9,500-9,950|pits=700-795,9500-9950
            ending = equal turns|ending=equal-turns
            """)
    void bothReadPatternsAndLaterSettings(String line, String setting) {
        Rules<?, ?> expected = Fixtures.greed("greed " + setting);
        assertEquals(expected, inTerminal(line, Game.GREED));
        assertEquals(expected, RuleFileReader.read("r", line));
    }

    @Provide
    Arbitrary<GreedRules> anyRules() {
        return GreedArbitraries.rules();
    }

    @Property(tries = MIXES, seed = "14")
    void bothReadBackWhatIsWritten(@ForAll("anyRules") GreedRules rules) {
        String text = String.join("\n", RuleFileWriter.lines(rules));
        assertEquals(rules, inTerminal(text, Game.GREED));
        assertEquals(rules, RuleFileReader.read("r", text));
    }
}
