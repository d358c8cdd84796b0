package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.rulefile.RuleEntries;
import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.app.rulefile.RuleNames;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.fixtures.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The terminal's TOML reader and the browser's flat one, on the same files. */
class RuleReadersTest {
    private static final String PLAIN =
            "# Ours\npreset = \"farkle\" # boxed\nminimum-bank = 300\n"
                    + "target = 5000\n";

    private static Rules<?, ?> inTerminal(String text, Game game) {
        return RuleNames.defaults(game)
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
}
