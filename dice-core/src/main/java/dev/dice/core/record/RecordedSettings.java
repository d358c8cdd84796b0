package dev.dice.core.record;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.text.Lines;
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

    private static List<Setting<?>> named(Settings settings) {
        return settings instanceof SettingValues values ? values.inUse()
                : settings.list();
    }

    /**
     * Whether a record of these settings has a key or a value that 1.0.0 does
     * not know.
     */
    static boolean usesLater(Settings settings) {
        return settings instanceof SettingValues values && values.usesLater();
    }

    static String write(Settings settings) {
        StringBuilder text = new StringBuilder();
        for (Setting<?> setting : named(settings)) {
            text.append(
                    Keyword.SET.line(setting + " " + settings.get(setting)));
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
                throw new IllegalArgumentException(setting + " is set twice.");
            }
            given.add(setting);
            settings = settings.with(setting.key(), Text.afterFirstWord(pair));
        }
        for (Setting<?> setting : named(defaults)) {
            if (given.indexOf(setting) < 0) {
                throw new IllegalArgumentException(
                        "Expected 'set " + setting + "', not "
                        + Text.quote(lines.current())
                        + "; a record gives every setting.");
            }
        }
        return settings;
    }
}
