package dev.dice.app.rulefile;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.settings.SettingValues;
import java.util.ArrayList;
import java.util.List;

/** Writes the same rule file in every front end. */
public final class RuleFileWriter {
    private static final List<String> ON_PATTERNS = List.of("",
            "# Any other dice can score too. Digits are faces, and letters "
                    + "any faces:",
            "# aaabb = \"triple + 250\"", "# aaaa = \"2 x triple\"",
            "# 2233 = 400", "# 111111 = \"win\"");

    private RuleFileWriter() {
    }

    /**
     * Returns the lines of a file that holds these rules, with a comment on
     * each. A setting that 1.0.0 lacks is commented out at its default, so that
     * 1.0.0 reads every file whose rules it can play.
     */
    public static List<String> lines(Rules<?, ?> rules) {
        boolean greed = rules.game() == Game.GREED;
        List<String> lines = new ArrayList<>();
        lines.add("# House rules for " + rules.game().title()
                + ". Use them with: dice play --game " + rules.game()
                + " --rules FILE");
        if (greed) {
            lines.add("# Points are multiples of 5, and 0 turns a rule off.");
            lines.add(
                    "# To change a setting that starts with #, remove the #.");
        }
        List<Setting<?>> inUse = ((SettingValues) rules.settings()).inUse();
        for (Setting<?> setting : ShownSettings.of(rules)) {
            Object value = rules.settings().get(setting);
            String line = setting.key() + " = "
                    + (value instanceof Integer ? value : "\"" + value + "\"");
            lines.addAll(List.of("", "# " + setting.meaning(),
                    inUse.contains(setting) ? line : "# " + line));
        }
        if (greed) {
            lines.addAll(ON_PATTERNS);
        }
        return lines;
    }
}
