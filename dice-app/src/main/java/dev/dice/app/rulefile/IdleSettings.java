package dev.dice.app.rulefile;

import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.PatternWorth;
import dev.dice.core.greed.Toggle;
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
                    whyIdle(greed, setting).ifPresent(
                            why -> notes.add(setting + " " + why + "."));
                }
            }
        }
        return notes;
    }

    private static Optional<String> whyIdle(GreedRules rules,
            Setting<?> setting) {
        Object value = rules.settings().get(setting);
        if (rules.rounds() > 0 && (setting.equals(GreedSettings.TARGET)
                || setting.equals(GreedSettings.ENDING))) {
            return Optional.of("changes nothing in a game of fixed rounds");
        } else if (setting.equals(GreedSettings.FLOOR) && value == Toggle.ON
                && rules.bustPenalty() == 0) {
            return Optional.of("changes nothing without a bust-penalty");
        } else if (value instanceof PatternWorth
                && setting.key().length() > rules.dice()) {
            return Optional
                    .of("cannot be rolled with " + Text.dice(rules.dice()));
        }
        return Optional.empty();
    }
}
