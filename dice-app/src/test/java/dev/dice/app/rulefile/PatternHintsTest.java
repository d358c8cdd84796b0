package dev.dice.app.rulefile;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.greed.Preset;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternHintsTest {
    @ParameterizedTest
    @CsvSource({"straight, win, true", "straight, lots, false",
            "opening, win, false"})
    void aValueThatOnlyThePatternTakesNamesThatPattern(String key, String value,
            boolean named) {
        String message = refusal(
                () -> PatternHints.with(Preset.BASIC.settings(), key, value));
        assertEquals(named, message.endsWith(" takes that value."), message);
        assertEquals(named, message.contains("The pattern 123456"), message);
    }

    @Test
    void aWordOfTheLettersAToFIsPointedOut() {
        assertEquals(
                Optional.of("'face' is read as the pattern abcd, since the "
                        + "letters a to f stand for faces."),
                PatternHints.ifWordLike("Face"));
        assertEquals(Optional.empty(), PatternHints.ifWordLike("aaabb"));
        assertEquals(Optional.empty(), PatternHints.ifWordLike("dice"));
    }
}
