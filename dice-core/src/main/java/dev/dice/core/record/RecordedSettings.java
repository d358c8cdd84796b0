package dev.dice.core.record;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Which settings a record names. Those of 1.0.0 are always there. A later one
 * is left out at its default, so that 1.0.0 can still read every game that it
 * could play.
 */
final class RecordedSettings {
    private RecordedSettings() {
    }

    /** Whether a record must name a setting that has this value. */
    static boolean isNamed(Settings settings, Setting<?> setting) {
        return !(settings instanceof SettingValues values
                && values.isLater(setting) && values.isDefault(setting));
    }

    /**
     * Whether a record of these settings names one that 1.0.0 does not
     * know.
     */
    static boolean usesLater(Settings settings) {
        for (Setting<?> setting : settings.list()) {
            if (settings instanceof SettingValues values
                    && values.isLater(setting) && isNamed(settings, setting)) {
                return true;
            }
        }
        return false;
    }

    static String write(Settings settings) {
        StringBuilder text = new StringBuilder();
        for (Setting<?> setting : settings.list()) {
            if (isNamed(settings, setting)) {
                text.append(Keyword.SET
                        .line(setting + " " + settings.get(setting)));
            }
        }
        return text.toString();
    }

    /** Reads the lines that start with "set", and stops at the next. */
    static Settings read(Lines lines, Settings defaults) {
        Settings settings = defaults;
        List<Setting<?>> given = new ArrayList<>();
        for (; Keyword.SET.starts(lines.current()); lines.advance()) {
            String pair = Text.afterFirstWord(lines.current());
            Setting<?> setting = settings.named(Text.firstWord(pair));
            if (given.indexOf(setting) >= 0) {
                throw lines.fault(setting + " is set twice.");
            }
            given.add(setting);
            settings = settings.with(setting.key(), Text.afterFirstWord(pair));
        }
        for (Setting<?> setting : settings.list()) {
            if (given.indexOf(setting) < 0 && isNamed(settings, setting)) {
                throw lines.fault("Expected 'set " + setting + "', not "
                        + Text.quote(lines.current())
                        + "; a record gives every setting.");
            }
        }
        return settings;
    }
}
