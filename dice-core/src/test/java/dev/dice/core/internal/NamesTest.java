package dev.dice.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import java.util.List;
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
}
