package dev.dice.app.houserules;

import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import dev.dice.core.settings.Wording;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rules that a person is changing. Its rows come from the engine's settings,
 * so a new setting needs nothing here. A refused value stays in its row, and
 * plays no part in the rules until it fits.
 */
public final class RuleEditor {
    private static final String OFF = "off";

    /** What was entered, by key. */
    private final Map<String, String> entered = new HashMap<>();

    /** Why each of those that are not yet in the rules was refused. */
    private final Map<String, String> problems = new HashMap<>();

    private Rules<?, ?> rules;

    /** Starts from some rules of either game. */
    public RuleEditor(Rules<?, ?> start) {
        rules = start;
    }

    /** Returns the rules with every value that was accepted. */
    public Rules<?, ?> rules() {
        return rules;
    }

    /** Tells whether no row has a problem. */
    public boolean isSound() {
        return problems.isEmpty();
    }

    /** Returns a row for each setting, those of a group together. */
    public List<EditorRow> rows() {
        List<EditorRow> rows = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            for (Setting<?> setting : rules.settings().list()) {
                if (described(setting).wording().topic() == topic) {
                    rows.add(row(described(setting)));
                }
            }
        }
        return rows;
    }

    static TextSetting<?> described(Setting<?> setting) {
        return (TextSetting<?>) setting;
    }

    private EditorRow row(TextSetting<?> setting) {
        Wording wording = setting.wording();
        List<EditorRow.Choice> choices = new ArrayList<>();
        for (Object choice : setting.choices()) {
            choices.add(new EditorRow.Choice(choice.toString(),
                    choices.size() < wording.choices().size()
                            ? wording.choices().get(choices.size())
                            : Text.capitalise(
                                    choice.toString().replace('-', ' '))));
        }
        EditorRow.Kind kind = kind(setting);
        Object value = rules.settings().get(setting);
        String shown = value instanceof Integer number && choices.isEmpty()
                ? (number == 0 ? "" : Text.number(number)) : value.toString();
        return new EditorRow(setting.key(),
                Text.capitalise(Text.key(wording.topic().name())),
                wording.label(), setting.meaning(), kind, choices,
                entered.getOrDefault(setting.key(), shown),
                problems.getOrDefault(setting.key(), ""));
    }

    private static EditorRow.Kind kind(TextSetting<?> setting) {
        if (!setting.choices().isEmpty()) {
            return EditorRow.Kind.CHOICE;
        }
        try {
            setting.parse(OFF);
            return EditorRow.Kind.NUMBER_OR_OFF;
        } catch (IllegalArgumentException e) {
            return EditorRow.Kind.NUMBER;
        }
    }

    /**
     * Takes what a row now holds. Values that were waiting for this change are
     * accepted with it.
     */
    public void enter(String key, String text) {
        Setting<?> changed = rules.settings().named(key);
        entered.put(changed.key(), text);
        problems.put(changed.key(), "");
        List<Setting<?>> waiting = new ArrayList<>();
        for (Setting<?> setting : rules.settings().list()) {
            if (problems.containsKey(setting.key()) && isInRange(setting)) {
                waiting.add(setting);
            }
        }
        // Two values may fit only together; if they do not, the one entered
        // last has the first claim.
        if (!accept(waiting)) {
            if (waiting.remove(changed)) {
                waiting.add(0, changed);
            }
            for (Setting<?> setting : waiting) {
                accept(List.of(setting));
            }
        }
    }

    private String value(Setting<?> setting) {
        String text = entered.get(setting.key());
        return text.trim().isEmpty() ? OFF : text;
    }

    private boolean isInRange(Setting<?> setting) {
        try {
            setting.parse(value(setting));
            return true;
        } catch (IllegalArgumentException e) {
            // The engine's message names the key, which a player never sees.
            String range = described(setting).range();
            problems.put(setting.key(),
                    range.isEmpty() ? e.getMessage() : "Enter " + range + ".");
            return false;
        }
    }

    /**
     * Puts some entered values into the rules if they fit, and else notes why
     * not.
     */
    private boolean accept(List<Setting<?>> some) {
        Settings settings = rules.settings();
        for (Setting<?> setting : some) {
            settings = settings.with(setting.key(), value(setting));
        }
        try {
            rules = rules.with(settings);
            some.forEach(setting -> problems.remove(setting.key()));
            return true;
        } catch (IllegalArgumentException e) {
            some.forEach(
                    setting -> problems.put(setting.key(), e.getMessage()));
            return false;
        }
    }
}
