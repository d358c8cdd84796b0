package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetTest {
    @ParameterizedTest
    @CsvSource({"greed, straight=1000",
            "greed-300, straight=1000 first-throw=300",
            "facebook, four-plus=add straight=1500 three-pairs=750 "
                    + "minimum-bank=300 bust-penalty=500",
            "five-dice, dice=5 opening=300 ending=final-round target=3000"})
    void differsFromBasicAsListed(String preset, String changes) {
        assertEquals(greed("basic " + changes), greed(preset));
    }

    @Test
    void describesItself() {
        assertEquals("The boxed game of Farkle",
                Preset.named("FARKLE").description());
        assertEquals(
                "greed dice=6 target=10000 triple-ones=1000 four-plus=none "
                        + "straight=0 low-straight=0 high-straight=0 "
                        + "three-pairs=0 four-and-pair=0 two-triples=0 "
                        + "nothing=0 opening=0 minimum-bank=0 first-throw=0 "
                        + "hot-dice=optional bust-penalty=0 ending=immediate",
                Preset.BASIC.rules().toString());
    }

    @Test
    void isKnownByItsRulesWhateverTheTarget() {
        assertEquals(Optional.of(Preset.ZILCH),
                Preset.matching(greed("zilch target=50")));
        assertEquals(Optional.empty(),
                Preset.matching(greed("zilch opening=50")));
    }
}
