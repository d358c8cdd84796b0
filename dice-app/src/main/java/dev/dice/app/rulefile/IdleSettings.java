package dev.dice.app.rulefile;

import dev.dice.app.text.Prose;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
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
            String why = asked.test(setting) ? why(rules, setting) : "";
            if (!why.isEmpty()) {
                notes.add(setting + " " + Prose.uncapitalise(why) + ".");
            }
        }
        return notes;
    }

    /** Says that a setting plays no part, or nothing if it does. */
    public static String why(Rules<?, ?> rules, Setting<?> setting) {
        TextSetting<?> described = (TextSetting<?>) setting;
        String pattern = rules.settings().get(setting) instanceof PatternWorth
                ? setting.key() : described.wording().pattern();
        if (rules instanceof GreedRules greed) {
            if (pattern.length() > greed.dice()) {
                return "Plays no part with " + Text.dice(greed.dice());
            } else if (setting.equals(GreedSettings.FOUR_PLUS)
                    && patternsCoverFourPlus(greed)) {
                return "Plays no part, as each number of dice alike is set "
                        + "by itself";
            }
        }
        return described.whyIdle(rules.settings());
    }

    private static boolean patternsCoverFourPlus(GreedRules rules) {
        for (String key = "aaaa"; key.length() <= rules.dice(); key += "a") {
            PatternWorth.Kind kind =
                    rules.settings().get(GreedSettings.pattern(key)).kind();
            if (kind == PatternWorth.Kind.USUAL
                    || kind == PatternWorth.Kind.AT_LEAST) {
                return false;
            }
        }
        return true;
    }
}
