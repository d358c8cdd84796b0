package dev.dice.app.desk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.greed.Preset;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeskTextTest {

    private static final String SAVED = """
            dice-advice 1
            1|52
            farkle scores=0,0||plain|
            farkle scores=0,0 roll=1,2,3,4,6,6|123466|plain|
            farkle scores=0,0 turn=100 left=5||plain|You kept 1.
            end
            """;

    @Test
    void theFirstVersionStaysAsItIs() {
        FakeDesk fake = FakeDesk.at("farkle scores=0,0").tap("123466 52");
        assertEquals(SAVED, fake.desk().save());
        assertEquals(fake.view(), FakeDesk.restored(SAVED).view());
    }

    @ParameterizedTest
    @CsvSource({"greed, 223346, ERASE 1", "zilch, BUST 35, 0 GO_ON UNDO UNDO",
            "greed, BUST SWITCH 12, 3466", "greed, BUST 50, GO_ON",
            "greed, BUST SWITCH 223346 ERASE, 1",
            "new-dice, 3 GO_ON 6 GO_ON 8 GO_ON 1, 2 GO_ON"})
    void aRestoredDeskGoesOnAlike(String rules, String before, String after) {
        FakeDesk fake = FakeDesk.at(rules + " scores=0,0").tap(before);
        FakeDesk restored = FakeDesk.restored(fake.desk().save());
        assertEquals(fake.tap(after).view(), restored.tap(after).view());
    }

    @ParameterizedTest
    @CsvSource({"500, 3200"})
    void aLongGameStaysShort(int turns, int characters) {
        FakeDesk fake =
                FakeDesk.at("greed scores=0,0").tap("BUST ".repeat(turns));
        assertTrue(fake.desk().save().length() < characters);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            advice 1 ; advice 2  ; It is from another version of Dice.
            dice-    ; <b>       ; It is not a saved game.
            end      ; ''        ; A part is missing.
            |52      ; |52236    ; Its last entry does not fit.
            |52      ; |59       ; A d6 shows 1 to 6, not 9.
            farkle scores=0,0 turn; greed scores=0,0 turn; do not fit together.
            |52      ; |5x       ; A roll or a number is not digits.
            |123466  ; |123461   ; Its steps do not fit together.
            0,0 turn ; 0,0,0 turn; Its steps do not fit together.
            turn=100 ; turn=0    ; the turn has at least 50 points, not 0.
            """)
    void aDamagedTextGivesItsFaultAndAFreshStart(String sound, String damaged,
            String fault) {
        FakeDesk fake = FakeDesk.restored(SAVED.replace(sound, damaged));
        assertFalse(fake.desk().hasGame());
        assertTrue(fake.desk().refusal().endsWith(fault),
                fake.desk().refusal());
        assertEquals("greed scores=0,0",
                fake.start(Preset.GREED.rules().start(2)).position());
    }

    @Test
    void aDamagedTextIsReadOrRefused() {
        Fuzz.checkReadsBack(text -> DeskText.write(DeskText.read(text)),
                Function.identity(), SAVED);
    }

    @Test
    void noLostCharacterBreaksTheDesk() {
        for (int at = 0; at < SAVED.length(); at++) {
            FakeDesk fake = FakeDesk.restored(
                    new StringBuilder(SAVED).deleteCharAt(at).toString());
            assertEquals(fake.desk().refusal().isEmpty(),
                    fake.desk().hasGame());
            if (fake.desk().hasGame()) {
                assertFalse(fake.tap("UNDO UNDO ERASE 1").words().isEmpty());
            }
        }
    }
}
