package dev.dice.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    private static final List<String> NAMES =
            List.of("straight", "minimum-bank", "dice", "nice");

    @ParameterizedTest
    @ValueSource(strings = {"minimum-bank", "Minimum_Bank", " minimum bank ",
        "minimumBank"})
    void findsAnySpelling(String typed) {
        assertEquals("minimum-bank", Names.find("key", typed, NAMES));
    }

    @ParameterizedTest
    @CsvSource({"stright, straight", "minimun-bnak, minimum-bank",
        "mini, minimum-bank", "rice, dice", "idec, dice", "tsarihgt, straight",
        "dyse, dice", "xxxstraight, straight", "aight, ", "ight, ",
        "xxxxstraight, ", "dxyz, "})
    void suggestsOnlyANearName(String typed, String nearest) {
        String advice = nearest == null
                ? "Choose from: " + String.join(", ", NAMES) + "."
                : "Did you mean '" + nearest + "'?";
        assertEquals("Unknown key '" + typed + "'. " + advice,
                Fixtures.refusal(() -> Names.find("key", typed, NAMES)));
    }

    @Test
    void tellsWhetherItWouldFindAName() {
        assertTrue(Names.has("Minimum Bank", NAMES));
        assertFalse(Names.has("minimum", NAMES));
    }

    @ParameterizedTest
    @CsvSource({"dic, dix|dice, dix", "abdc, abcx|abcd|abdx, abcd",
        "bacdef, bacxex|abcdef, abcdef", "bacdef, bacdex|abcdef, bacdex"})
    void aSwapOrACutIsOneSlipAndTheFirstOfEqualsWins(String typed, String names,
            String nearest) {
        assertEquals(Optional.of(nearest),
                Names.nearest(typed, List.of(names.split("\\|"))));
    }
}
