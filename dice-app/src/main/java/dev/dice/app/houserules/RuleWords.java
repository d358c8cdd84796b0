package dev.dice.app.houserules;

import dev.dice.app.games.Games;
import dev.dice.app.rulefile.PresetList;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What a list or a sheet says of some rules, of either game. */
public final class RuleWords {
    private static final int MAX_CHANGES_TOLD = 5;

    private RuleWords() {
    }

    /** Well-known rules under a heading. */
    public record Group(String heading, List<NamedRules> members) {
    }

    /**
     * Returns the presets by their family, and then the games that have
     * none.
     */
    public static List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        for (Preset.Family family : Preset.Family.values()) {
            List<NamedRules> members = new ArrayList<>();
            for (Preset preset : Preset.values()) {
                if (preset.family() == family) {
                    members.add(new NamedRules(Games.name(preset.rules()),
                            preset.rules()));
                }
            }
            groups.add(new Group(PresetList.heading(family), members));
        }
        groups.add(new Group("Another game",
                List.of(new NamedRules(Game.NEW_DICE.title(),
                        Games.usualRules(Game.NEW_DICE)))));
        return groups;
    }

    /** Returns the members of all those groups. */
    public static List<NamedRules> builtIn() {
        List<NamedRules> all = new ArrayList<>();
        for (Group group : groups()) {
            all.addAll(group.members());
        }
        return all;
    }

    /**
     * Returns a sentence on where rules are played, or how they differ from
     * well-known ones.
     */
    public static String summary(Rules<?, ?> rules) {
        RuleChanges changes = RuleChanges.of(rules);
        List<String> told = new ArrayList<>();
        EditorFields fields =
                changes.changed().isEmpty() ? null : new EditorFields(rules);
        for (Setting<?> setting : changes.changed()) {
            String change = describe(
                    fields.find(setting.key())
                            .orElse(Field.of(setting, rules.settings())),
                    rules.settings());
            // A named combination and its pattern are one row.
            if (!told.contains(change)) {
                told.add(change);
            }
        }
        int untold = told.size() - MAX_CHANGES_TOLD;
        if (untold > 0) {
            told = new ArrayList<>(told.subList(0, MAX_CHANGES_TOLD));
            told.add(Text.count(untold, "more change"));
        }
        if (!told.isEmpty()) {
            return "Like " + Games.name(changes.nearest()) + ". "
                    + Text.join(". ", told) + ".";
        }
        return rules instanceof GreedRules greed
                ? Preset.matching(greed).get().description() + "."
                : "One picks the dice, the other their sides.";
    }

    private static String describe(Field field, Settings settings) {
        return field.setting().wording().label() + ": "
                + field.tell(settings);
    }
}
