package dev.dice.app.houserules;

import dev.dice.app.games.Games;
import dev.dice.app.rulefile.IdleSettings;
import dev.dice.app.text.Prose;
import dev.dice.core.Dice;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rules that a person is changing. Its rows come from the engine's settings,
 * so a new setting needs nothing here. A refused value stays in its row, and
 * plays no part in the rules until it fits.
 */
public final class RuleEditor {
    private static final int MAX_ROWS_NAMED = 6;

    private final Rules<?, ?> start;
    private final EditorFields fields;

    /** What each row that was changed holds. */
    private final Map<Field, List<String>> entered = new HashMap<>();

    /** The latest of those values that fitted. */
    private Map<Field, List<String>> accepted = new HashMap<>();

    /** Why each of the others was refused. */
    private final Map<Field, String> problems = new HashMap<>();

    private Rules<?, ?> rules;

    /** Starts from some rules of either game. */
    public RuleEditor(Rules<?, ?> start) {
        this.start = start;
        rules = start;
        fields = new EditorFields(start);
    }

    /** Returns the rules with every value that was accepted. */
    public Rules<?, ?> rules() {
        return rules;
    }

    /** Tells whether no row has a problem. */
    public boolean isSound() {
        return problems.isEmpty();
    }

    /** Returns the rows, those of a group together. */
    public List<EditorRow> rows() {
        List<EditorRow> rows = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            for (Field field : fields.all()) {
                if (field.setting().wording().topic() == topic) {
                    rows.add(row(field));
                }
            }
        }
        return rows;
    }

    private EditorRow row(Field field) {
        String idle = IdleSettings.why(rules, field.setting());
        return new EditorRow(field.setting().key(), fields.place(field),
                field.setting().wording().label(),
                idle.isEmpty() ? field.help(rules) : idle, !idle.isEmpty(),
                field.input(values(field)), problems.getOrDefault(field, ""));
    }

    private List<String> values(Field field) {
        return entered.containsKey(field) ? entered.get(field)
                : field.read(rules.settings());
    }

    /**
     * Takes what a row's controls now hold. Values that were waiting for this
     * change are accepted with it.
     */
    public void enter(String key, List<String> typed) {
        Field changed = fields.find(key).get();
        entered.put(changed,
                changed.edited(values(changed), List.copyOf(typed)));
        problems.put(changed, "");
        fields.unfold(changed);
        List<Field> waiting = new ArrayList<>();
        for (Field field : fields.all()) {
            if (problems.containsKey(field)) {
                waiting.add(field == changed ? 0 : waiting.size(), field);
            }
        }
        waiting.removeIf(field -> !isInRange(field));
        // Two values may fit only together; if they do not, the one entered
        // last has the first claim.
        if (!accept(waiting) && waiting.size() > 1) {
            for (Field field : waiting) {
                accept(List.of(field));
            }
        }
    }

    /**
     * Gives some dice a row in view, unless they have one.
     *
     * @param anyFaces whether other faces count too, if they are alike as these
     * are
     * @return the row's key
     * @throws IllegalArgumentException if there are no dice, or too many
     */
    public String add(Dice dice, boolean anyFaces) {
        int most = ((GreedRules) rules).dice();
        if (dice.size() == 0 || dice.size() > most) {
            throw new IllegalArgumentException(
                    "Tap 1 to " + most + " dice first.");
        }
        return fields.add(CombinationField.patternFor(dice, anyFaces)).setting()
                .key();
    }

    /**
     * Makes a combination score as usual, and drops its row unless other rules
     * need it.
     */
    public void remove(String key) {
        Field field = fields.find(key).get();
        enter(key, CombinationField.USUAL);
        if (!problems.containsKey(field)) {
            fields.remove(field);
        }
    }

    private boolean isInRange(Field field) {
        try {
            field.write(Games.usualRules(rules.game()).settings(),
                    entered.get(field));
            return true;
        } catch (IllegalArgumentException e) {
            problems.put(field, e.getMessage());
            return false;
        }
    }

    /**
     * Puts some entered values into the rules if they fit, and else notes why
     * not.
     */
    private boolean accept(List<Field> some) {
        Map<Field, List<String>> values = new HashMap<>(accepted);
        some.forEach(field -> values.put(field, entered.get(field)));
        try {
            rules = start.with(settings(values));
            accepted = values;
            some.forEach(problems::remove);
            return true;
        } catch (IllegalArgumentException e) {
            String problem = e instanceof SettingClash clash ? inLabels(clash)
                    : e.getMessage();
            some.forEach(field -> problems.put(field, problem));
            return false;
        }
    }

    /**
     * Patterns that are unset come first, to make room for others. Named
     * combinations come last, since whether one needs its pattern depends on
     * the rest.
     */
    private Settings settings(Map<Field, List<String>> values) {
        List<Field> order = new ArrayList<>(values.keySet());
        order.sort(Comparator.comparingInt(
                field -> !field.setting().wording().pattern().isEmpty() ? 1
                        : values.get(field).equals(CombinationField.USUAL)
                                ? -1 : 0));
        Settings settings = start.settings();
        for (Field field : order) {
            settings = field.write(settings, values.get(field));
        }
        return settings;
    }

    private static String inLabels(SettingClash clash) {
        List<String> labels = new ArrayList<>();
        for (Setting<?> setting : clash.settings()) {
            if (labels.size() == MAX_ROWS_NAMED) {
                labels.add("others");
                break;
            }
            labels.add("\u201c" + ((TextSetting<?>) setting).wording().label()
                    + "\u201d");
        }
        return Prose.list(labels)
                + (labels.size() == 1 ? " does not fit: "
                        : " do not go together: ")
                + clash.reason();
    }
}
