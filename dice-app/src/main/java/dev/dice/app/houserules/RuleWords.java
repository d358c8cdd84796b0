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
        List<String> labels = new ArrayList<>();
        for (Setting<?> setting : changes.changed()) {
            labels.add(RuleEditor.described(setting).wording().label());
        }
        if (!labels.isEmpty()) {
            return Games.name(changes.nearest()) + " with "
                    + Text.count(labels.size(), "change") + ": "
                    + Text.join(", ", labels);
        }
        return rules instanceof GreedRules greed
                ? Preset.of(greed).get().description()
                : "One picks the dice, the other their sides";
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
