package dev.dice.app.rulefile;

import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Loadout;
import java.util.ArrayList;
import java.util.List;

/** The settings that a person is shown, in a rule file or an editor. */
public final class ShownSettings {
    private ShownSettings() {
    }

    /** Leaves out the dice of the third seat and later, unless they are set. */
    public static List<Setting<?>> of(Rules<?, ?> rules) {
        Settings settings = rules.settings();
        List<Setting<?>> shown = new ArrayList<>(settings.list());
        for (int seat = 2; seat < rules.maxPlayers(); seat++) {
            if (rules instanceof GreedRules && settings
                    .get(GreedSettings.loadout(seat)).equals(Loadout.OFF)) {
                shown.remove(GreedSettings.loadout(seat));
            }
        }
        return shown;
    }
}
