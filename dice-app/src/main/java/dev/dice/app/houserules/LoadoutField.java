package dev.dice.app.houserules;

import dev.dice.core.Dice;
import dev.dice.core.Settings;
import dev.dice.core.greed.Loadout;
import dev.dice.core.settings.TextSetting;
import java.util.List;

/** A player's dice, typed by their names or weights. */
record LoadoutField(TextSetting<?> setting) implements Field {
    @Override
    public EditorRow.Input input(List<String> values) {
        return new EditorRow.Input(EditorRow.Kind.TEXT, List.of(), values,
                Dice.of());
    }

    @Override
    public List<String> read(Settings settings) {
        Loadout loadout = (Loadout) settings.get(setting);
        return List.of(loadout.equals(Loadout.OFF) ? "" : loadout.names());
    }

    @Override
    public Settings write(Settings settings, List<String> values) {
        return settings.with(setting.key(), values.get(0));
    }

    @Override
    public String tell(Settings settings) {
        return ((Loadout) settings.get(setting)).names();
    }
}
