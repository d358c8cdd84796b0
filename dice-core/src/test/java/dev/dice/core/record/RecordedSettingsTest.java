package dev.dice.core.record;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Lines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedSettingsTest {
    private static final Setting<Integer> OLD =
            TextSetting.number("old", "In 1.0.0", 0, 2, 1);
    private static final Setting<Integer> LATER =
            TextSetting.number("later", "Added since", 0, 2, 1);
    private static final SettingValues DEFAULTS =
            SettingValues.NONE.define(OLD, 1).defineLater(LATER, 0);

    private static Settings read(String text) {
        Lines lines = new Lines(text + "end");
        lines.advance();
        return RecordedSettings.read(lines, DEFAULTS);
    }

    @Test
    void aLaterSettingAtItsDefaultIsLeftOutAndReadAsThat() {
        assertEquals("set old 1\n", RecordedSettings.write(DEFAULTS));
        assertEquals(DEFAULTS, read("set old 1\n"));
        assertFalse(RecordedSettings.usesLater(DEFAULTS.with(OLD, 2)));
    }

    @Test
    void oneThatIsOnIsWrittenAndNeedsTheNewVersion() {
        Settings changed = DEFAULTS.with(LATER, 2);
        assertEquals(changed, read(RecordedSettings.write(changed)));
        assertTrue(RecordedSettings.usesLater(changed));
    }

    @Test
    void aSettingOfTheFirstReleaseMustBeThere() {
        assertTrue(refusal(() -> read("set later 1\n"))
                .contains("Expected 'set old'"));
        assertThrows(IllegalStateException.class,
                () -> DEFAULTS.define(OLD, 0));
    }

    @ParameterizedTest
    @CsvSource({"hot-dice=forced ending=final-round straight=1250, false",
            "hot-dice=strict, true", "ending=equal-turns, true",
            "straight=1255, true", "aaaa=500, true", "floor=on, true",
            "aaaa=usual rounds=0, false"})
    void aValueThatTheFirstReleaseRefusedNeedsTheNewVersionToo(String changes,
            boolean later) {
        assertEquals(later, RecordedSettings
                .usesLater(greed("basic " + changes).settings()));
    }
}
