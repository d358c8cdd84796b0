package dev.dice.app.rulefile;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import java.util.ArrayList;
import java.util.List;

/** Writes the same rule file in every front end. */
public final class RuleFileWriter {
    private RuleFileWriter() {
    }

    /**
     * Returns the lines of a file that holds these rules, with a comment on
     * each.
     */
    public static List<String> lines(Rules<?, ?> rules) {
        List<String> lines = new ArrayList<>();
        lines.add("# House rules for " + rules.game().title()
                + ". Use them with: dice play --game " + rules.game()
                + " --rules FILE");
        if (rules.game() == Game.GREED) {
            lines.add("# Points are multiples of 50, and 0 turns a rule off.");
        }
        for (Setting<?> setting : rules.settings().list()) {
            Object value = rules.settings().get(setting);
            lines.addAll(List.of("", "# " + setting.meaning(),
                    setting.key() + " = " + (value instanceof Integer ? value
                            : "\"" + value + "\"")));
        }
        return lines;
    }
}
