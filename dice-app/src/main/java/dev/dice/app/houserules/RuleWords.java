package dev.dice.app.houserules;

import dev.dice.app.games.Games;
import dev.dice.app.help.ScoringTable;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What a list or a sheet says of some rules, of either game. */
public final class RuleWords {
    private static final int MAX_CHANGES_TOLD = 3;

    private RuleWords() {
    }

    /** Returns the presets, and then the games that have none. */
    public static List<NamedRules> builtIn() {
        List<NamedRules> all = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            all.add(new NamedRules(Games.name(preset.rules()), preset.rules()));
        }
        all.add(new NamedRules(Game.NEW_DICE.title(),
                Games.usualRules(Game.NEW_DICE)));
        return all;
    }

    /**
     * Returns a line on where rules are played, or how they differ from
     * well-known ones.
     */
    public static String summary(Rules<?, ?> rules) {
        RuleChanges changes = RuleChanges.of(rules);
        List<String> told = new ArrayList<>();
        for (Setting<?> setting : changes.changed()) {
            if (told.size() == MAX_CHANGES_TOLD) {
                told.add(Text.count(changes.changed().size() - MAX_CHANGES_TOLD,
                        "more change"));
                break;
            }
            told.add(describe(setting, rules.settings().get(setting)));
        }
        if (!told.isEmpty()) {
            return "Like " + Games.name(changes.nearest()) + ", but "
                    + Text.join("; ", told);
        }
        return rules instanceof GreedRules greed
                ? Preset.of(greed).get().description()
                : "One picks the dice, the other their sides";
    }

    private static String describe(Setting<?> setting, Object value) {
        String label = RuleEditor.described(setting).wording().label();
        return Character.toLowerCase(label.charAt(0)) + label.substring(1)
                + ": "
                + (value instanceof Integer number
                        ? (number == 0 ? "off" : Text.number(number))
                        : value.toString().replace('-', ' '));
    }

    /** Returns what scores; nothing, for a game that has no such table. */
    public static List<ScoringTable.Row> scoring(Rules<?, ?> rules) {
        return rules instanceof GreedRules greed
                ? ScoringTable.rows(greed.scoring()) : List.of();
    }

    /** Returns the paragraphs that go beside that table. */
    public static List<String> play(Rules<?, ?> rules) {
        return rules instanceof GreedRules greed ? greed.explainPlay()
                : rules.explain();
    }
}
