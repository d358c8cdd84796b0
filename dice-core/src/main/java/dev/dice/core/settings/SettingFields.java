package dev.dice.core.settings;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * Settings as the fields of a position's text, which names only those that
 * differ from a preset's.
 */
public final class SettingFields {
    private SettingFields() {
    }

    /**
     * Returns the settings whose values differ from the usual, among them
     * those that only one of the two has set.
     */
    public static List<Setting<?>> changed(Settings settings, Settings usual) {
        List<Setting<?>> changed = new ArrayList<>();
        for (Setting<?> setting : settings.list()) {
            if (!settings.get(setting).equals(usual.get(setting))) {
                changed.add(setting);
            }
        }
        for (Setting<?> setting : usual.list()) {
            if (settings.list().indexOf(setting) < 0) {
                changed.add(setting);
            }
        }
        return changed;
    }

    /**
     * Returns a field, with the space before it, for each setting that differs
     * from the usual.
     */
    public static List<String> write(Settings settings, Settings usual) {
        List<String> fields = new ArrayList<>();
        for (Setting<?> setting : changed(settings, usual)) {
            fields.add(" " + setting + "=" + settings.get(setting));
        }
        return fields;
    }

    /**
     * Takes every field as a setting, but for those of the state, which are
     * named.
     */
    public static Settings take(Fields fields, Settings usual,
            List<String> stateKeys) {
        List<String> known = new ArrayList<>(stateKeys);
        for (Setting<?> setting : usual.list()) {
            known.add(setting.key());
        }
        Settings settings = usual;
        for (String key : fields.left()) {
            if (stateKeys.indexOf(key) < 0) {
                boolean isMember = usual instanceof SettingValues values
                        && values.member(key) != null;
                settings = settings.with(
                        isMember ? key : Names.find("field", key, known),
                        fields.take(key));
            }
        }
        return settings;
    }
}
