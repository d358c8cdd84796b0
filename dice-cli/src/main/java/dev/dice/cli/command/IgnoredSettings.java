package dev.dice.cli.command;

import dev.dice.app.rulefile.RuleNames;
import dev.dice.cli.io.Host;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.newdice.NewDiceSettings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import java.util.List;
import java.util.stream.Stream;

/** Tells the user of settings that play no part in a command's answer. */
final class IgnoredSettings {
    private IgnoredSettings() {
    }

    /**
     * Names the settings, if there are any, on standard error, which keeps the
     * answer itself fit for a script.
     */
    static void warn(Host host, String answer,
            Stream<? extends Setting<?>> settings) {
        List<String> keys = settings.map(Setting::key).toList();
        if (keys.isEmpty()) {
            return;
        }
        int last = keys.size() - 1;
        host.warn(answer + " leaves out "
                + (last == 0 ? ""
                        : String.join(", ", keys.subList(0, last)) + " and ")
                + keys.get(last) + ".");
    }

    /** Tells whether some rules change a setting from the game's default. */
    static boolean differs(Rules<?, ?> rules, Setting<?> setting) {
        return !rules.settings().get(setting).equals(
                RuleNames.defaults(rules.game()).settings().get(setting));
    }

    /**
     * Tells whether a setting has a say in which rolls there are, or in their
     * worth.
     */
    static boolean bearsOnARoll(Rules<?, ?> rules, Setting<?> setting) {
        return rules.game() == Game.GREED ? setting.equals(GreedSettings.DICE)
                || ((TextSetting<?>) setting).wording().topic() == Topic.SCORING
                : !setting.equals(NewDiceSettings.TARGET);
    }
}
