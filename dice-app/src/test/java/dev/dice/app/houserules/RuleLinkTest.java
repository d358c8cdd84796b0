package dev.dice.app.houserules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Settings;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleLinkTest {
    private static final String LINK =
            "v1/.00c5sa.0027s+table/farkle/minimum-bank=300"
                    + "/ending=immediate/done";
    private static final NamedRules RULES = new NamedRules("\u00c5sa's table",
            Fixtures.greed("farkle minimum-bank=300 ending=immediate"));

    @Test
    void namesThePresetAndWhatDiffers() {
        assertEquals(LINK, RuleLink.write(RULES));
        assertEquals(RULES, RuleLink.read(LINK));
    }

    @ParameterizedTest
    @ValueSource(strings = {"done", "a/done", "100% + 5.5", "%41",
            "<img src=x>", "*_~#?&=", "\ud83c\udfb2 \u9ab0\u5b50"})
    void anyNameReadsBack(String name) {
        NamedRules named = new NamedRules(name, NewDiceRules.STANDARD);
        String link = RuleLink.write(named);
        assertTrue(link.matches("[A-Za-z0-9./+=-]+"), link);
        assertEquals(named, RuleLink.read(link));
    }

    @ParameterizedTest
    @ValueSource(strings = {".", ").", "/", "!%20See%20you", "?utm_source=a/b",
            "&fbclid=1", "%E2%80%8B"})
    void ignoresWhatFollowsIt(String more) {
        assertEquals(RULES, RuleLink.read(LINK + more));
    }

    @ParameterizedTest
    @ValueSource(strings = {"russian-five-dice aaaaa=usual aaaa=2xtriple",
            "farkle-ten aaaaaa=usual rounds=3 piggyback=on",
            "greed aaabb=triple+250 pits=700-795,900-995 5=5 111111=win"})
    void laterRulesTravelByLinkStoreAndFile(String rules) {
        NamedRules named = new NamedRules("Ours", Fixtures.greed(rules));
        assertEquals(named, RuleLink.read(RuleLink.write(named)));
        assertEquals(List.of(named),
                RuleBook.read(RuleBook.read("").add(named).write()).all());
        assertEquals(named,
                NamedRules.fromFile(named.fileName(), named.fileText()));
    }

    @ParameterizedTest
    @CsvSource("200, 50, 40, 6, 999000")
    void theLargestRulesFit(int patterns, int pits, int letters, int dice,
            int score) {
        Settings settings = Preset.FARKLE.settings().with("pits",
                (score + "-" + score + "; ").repeat(pits));
        for (DistinctRoll roll : DistinctRoll.all(dice).subList(0, patterns)) {
            settings = settings.with(roll.dice().toString(), "at least 100000");
        }
        NamedRules named = new NamedRules("\u00c5".repeat(letters),
                Preset.FARKLE.rules().with(settings));
        assertEquals(named, RuleLink.read(RuleLink.write(named)));
    }

    @Test
    void lettersAndDigitsStayReadable() {
        assertEquals("v1/Az+Za-09/farkle/done", RuleLink
                .write(new NamedRules("Az Za-09", Preset.FARKLE.rules())));
    }

    @Test
    void survivesBeingEscapedAndUnescaped() {
        String once = URLEncoder.encode(LINK, StandardCharsets.UTF_8);
        assertEquals(RULES, RuleLink.read(once));
        assertEquals(RULES,
                RuleLink.read(URLEncoder.encode(once, StandardCharsets.UTF_8)));
        assertEquals(RULES,
                RuleLink.read(URLDecoder.decode(LINK, StandardCharsets.UTF_8)));
    }

    @Test
    void aLinkCutShortIsNeverOtherRules() {
        for (int length = 0; length < LINK.length(); length++) {
            String cut = LINK.substring(0, length);
            assertThrows(IllegalArgumentException.class,
                    () -> RuleLink.read(cut), cut);
        }
    }

    @ParameterizedTest
    @CsvSource({"v2/A/farkle/done, newer version",
            "v9/A/farkle/done, newer version", "x/A/farkle/done, damaged",
            "v1/A/farkel/done, Did you mean", "v1/A.12/farkle/done, damaged",
            "v1/.000a/farkle/done, 1 to 40",
            "v1/A/farkle/opening/done, damaged",
            "v1/A/farkle/opening=77/done, multiple of 5",
            "v1/A/basic/first-throw=9000/done, No roll can reach"})
    void namesTheCause(String link, String words) {
        String message = assertThrows(IllegalArgumentException.class,
                () -> RuleLink.read(link)).getMessage();
        assertTrue(message.contains(words), message);
    }

    @ParameterizedTest
    @ValueSource(ints = 8192)
    void refusesMoreThanEightKilobytes(int limit) {
        String longest = LINK + ".".repeat(limit - LINK.length());
        assertEquals(RULES, RuleLink.read(longest));
        assertTrue(assertThrows(IllegalArgumentException.class,
                () -> RuleLink.read(longest + ".")).getMessage()
                .contains("at most 8 KB"));
    }

    @Test
    void aDamagedLinkIsReadOrRefused() {
        Fuzz.checkReadsBack(RuleLink::read, RuleLink::write, LINK,
                "v1%2FOurs%2Fnew-dice%2Fmax-dice%3D9%2Fdone).",
                "v1/A/basic/aaabb=triple+.002b+250/pits=700-795/done",
                "v1/B/kingdom-come/loadout-1=2+x+odd.002c+lucky/done");
    }
}
