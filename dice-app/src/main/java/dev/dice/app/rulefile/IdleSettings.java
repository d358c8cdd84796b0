package dev.dice.app.rulefile;

import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.PatternWorth;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        if (rules instanceof GreedRules greed) {
            for (Setting<?> setting : rules.settings().list()) {
                if (asked.test(setting)) {
                    whyIdle(greed, setting).ifPresent(why -> notes.add(
                            setting + " " + Character.toLowerCase(why.charAt(0))
                                    + why.substring(1) + "."));
                }
            }
        }
        return notes;
    }

    private static Optional<String> whyIdle(GreedRules rules,
            Setting<?> setting) {
        if (rules.settings().get(setting) instanceof PatternWorth
                && setting.key().length() > rules.dice()) {
            return Optional
                    .of("Cannot be rolled with " + Text.dice(rules.dice()));
        }
        return Optional.of(((TextSetting<?>) setting).whyIdle(rules.settings()))
                .filter(why -> !why.isEmpty());
    }
}
