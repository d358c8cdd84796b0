package dev.dice.app.houserules;

import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.PatternWorth;
import dev.dice.core.greed.Pits;
import dev.dice.core.settings.TextSetting;
import java.util.List;

/** What lies between a row's controls and the engine's settings. */
interface Field {
    /** Returns the field for a setting of either game. */
    static Field of(Setting<?> setting, Settings settings) {
        TextSetting<?> described = (TextSetting<?>) setting;
        Object value = settings.get(setting);
        if (value instanceof PatternWorth
                || !described.wording().pattern().isEmpty()) {
            return new CombinationField(described);
        }
        return value instanceof Loadout ? new LoadoutField(described)
                : value instanceof Pits ? new PitsField(described)
                : new PlainField(described);
    }

    /** Returns the setting that gives the row its key and its words. */
    TextSetting<?> setting();

    /** Returns the controls as they hold some values. */
    EditorRow.Input input(List<String> values);

    /** Returns the values that show some settings. */
    List<String> read(Settings settings);

    /** Returns what the controls hold once a person has changed one of them. */
    default List<String> edited(List<String> before, List<String> typed) {
        return typed;
    }

    /**
     * Puts values into some settings.
     *
     * @throws IllegalArgumentException in words that name no key
     */
    Settings write(Settings settings, List<String> values);

    default String help(Rules<?, ?> rules) {
        return setting().wording().help();
    }

    /** Says in a few words what the settings make of it. */
    String tell(Settings settings);
}
