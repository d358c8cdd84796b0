package dev.dice.app.rulefile;

import dev.dice.app.text.Prose;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.PatternWorth;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds settings that are allowed, but that the other rules leave nothing to
 * do.
 */
public final class IdleSettings {
    private IdleSettings() {
    }

    /**
     * Returns a sentence for each such setting among those that somebody asked
     * for.
     */
    public static List<String> notes(Rules<?, ?> rules,
            Predicate<Setting<?>> asked) {
        List<String> notes = new ArrayList<>();
        for (Setting<?> setting : rules.settings().list()) {
            String why = asked.test(setting) ? whyIdle(rules, setting) : "";
            if (!why.isEmpty()) {
                notes.add(setting + " " + Prose.uncapitalise(why) + ".");
            }
        }
        return notes;
    }

    private static String whyIdle(Rules<?, ?> rules, Setting<?> setting) {
        if (rules instanceof GreedRules greed
                && rules.settings().get(setting) instanceof PatternWorth
                && setting.key().length() > greed.dice()) {
            return "Cannot be rolled with " + Text.dice(greed.dice());
        }
        return ((TextSetting<?>) setting).whyIdle(rules.settings());
    }
}
