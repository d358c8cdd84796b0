package dev.dice.app.houserules;

import dev.dice.app.rulefile.PatternHints;
import dev.dice.app.text.Prose;
import dev.dice.app.view.SetupRow;
import dev.dice.core.Dice;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.PatternWorth;
import dev.dice.core.greed.Preset;
import dev.dice.core.greed.Scoring;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * How some dice score: a {@link PatternWorth.Kind}, and a number. Where the
 * engine has both a named setting and a pattern for the dice, one row stands
 * for the two. It uses the named one if that can say the same, since such rules
 * also open in 1.0.0.
 */
final class CombinationField implements Field {
    static final List<String> USUAL = values(PatternWorth.USUAL);

    /** A number that every kind takes, if it takes any. */
    private static final int SAMPLE = 5;

    private final TextSetting<?> setting;
    private final Setting<PatternWorth> pattern;

    /** Takes a pattern, or a setting whose wording names one. */
    CombinationField(TextSetting<?> setting) {
        this.setting = setting;
        pattern = GreedSettings.pattern(
                isNamed() ? setting.wording().pattern() : setting.key());
    }

    /**
     * Returns the pattern for just these dice, or for any that are alike as
     * they are.
     */
    static Setting<PatternWorth> patternFor(Dice dice, boolean anyFaces) {
        StringBuilder key = new StringBuilder();
        for (int face : dice.faces()) {
            key.append((char) ((anyFaces ? 'a' : '1') + face - 1));
        }
        return GreedSettings.pattern(key.toString());
    }

    Setting<PatternWorth> pattern() {
        return pattern;
    }

    private boolean isNamed() {
        return !setting.wording().pattern().isEmpty();
    }

    @Override
    public TextSetting<?> setting() {
        return setting;
    }

    @Override
    public EditorRow.Input input(List<String> values) {
        List<SetupRow.Choice> choices = new ArrayList<>();
        for (PatternWorth.Kind kind : PatternWorth.Kind.values()) {
            if (allows(kind)) {
                choices.add(
                        kind == PatternWorth.Kind.USUAL ? 0 : choices.size(),
                        new SetupRow.Choice(key(kind), words(kind)));
            }
        }
        return new EditorRow.Input(EditorRow.Kind.COMBINATION, choices, values,
                example());
    }

    private static String words(PatternWorth.Kind kind) {
        return switch (kind) {
            case POINTS -> "Points";
            case TIMES_FACE -> "Times the face";
            case TIMES_TRIPLE -> "Times three alike";
            case TRIPLE_PLUS -> "Three alike plus";
            case AT_LEAST -> "At least";
            case WIN -> "Wins the game";
            case OFF -> "Does not score";
            case USUAL -> "As usual";
        };
    }

    private boolean allows(PatternWorth.Kind kind) {
        return PatternHints.takes(pattern, new PatternWorth(kind,
                takesNumber(kind) ? SAMPLE : 0).toString());
    }

    private Dice example() {
        return Dice.parse(pattern.key().replace('a', '2').replace('b', '3')
                .replace('c', '4').replace('d', '5').replace('e', '6')
                .replace('f', '1'));
    }

    private static boolean takesNumber(PatternWorth.Kind kind) {
        return kind != PatternWorth.Kind.WIN && kind != PatternWorth.Kind.OFF
                && kind != PatternWorth.Kind.USUAL;
    }

    private static String key(PatternWorth.Kind kind) {
        return Text.key(kind.name());
    }

    private static PatternWorth.Kind kind(List<String> values) {
        for (PatternWorth.Kind kind : PatternWorth.Kind.values()) {
            if (key(kind).equals(values.get(0))) {
                return kind;
            }
        }
        throw new IllegalArgumentException("Choose how these dice score.");
    }

    private static List<String> values(PatternWorth worth) {
        return List.of(key(worth.kind()),
                worth.number() == 0 ? "" : Text.number(worth.number()));
    }

    @Override
    public List<String> read(Settings settings) {
        return values(worth(settings));
    }

    private PatternWorth worth(Settings settings) {
        PatternWorth worth = settings.get(pattern);
        if (worth.equals(PatternWorth.USUAL) && namedCounts(settings)
                && !settings.get(setting).equals(usualPoints())) {
            return PatternWorth.parse(settings.get(setting).toString());
        }
        return worth;
    }

    private Object usualPoints() {
        return Preset.BASIC.settings().get(setting);
    }

    /** A pattern for any such faces goes before a named setting. */
    private boolean namedCounts(Settings settings) {
        Setting<PatternWorth> general = patternFor(example(), true);
        return isNamed() && (general.equals(pattern)
                || settings.get(general).equals(PatternWorth.USUAL));
    }

    /** Typing a number means points, and erasing points means the usual. */
    @Override
    public List<String> edited(List<String> before, List<String> typed) {
        PatternWorth.Kind kind = kind(typed);
        String number = typed.get(1);
        if (number.equals(before.get(1))) {
            return takesNumber(kind) ? typed : List.of(key(kind), "");
        } else if (number.isEmpty()) {
            return kind == PatternWorth.Kind.POINTS ? USUAL : typed;
        }
        return takesNumber(kind) ? typed
                : List.of(key(PatternWorth.Kind.POINTS), number);
    }

    @Override
    public Settings write(Settings settings, List<String> values) {
        PatternWorth worth = parse(values);
        if (worth.equals(worth(settings))) {
            return settings;
        } else if (!isNamed()) {
            return settings.with(pattern, worth);
        }
        if (namedCounts(settings)
                && PatternHints.takes(setting, worth.toString())) {
            return settings.with(pattern, PatternWorth.USUAL)
                    .with(setting.key(), worth.toString());
        }
        return settings.with(setting.key(), usualPoints().toString())
                .with(pattern, worth);
    }

    private static PatternWorth parse(List<String> values) {
        PatternWorth.Kind kind = kind(values);
        if (!takesNumber(kind)) {
            return new PatternWorth(kind, 0);
        } else if (values.get(1).trim().isEmpty()) {
            throw new IllegalArgumentException("Enter the number too.");
        }
        int number = Fields.number(values.get(1));
        return number == 0 && kind == PatternWorth.Kind.POINTS
                ? PatternWorth.OFF : new PatternWorth(kind, number);
    }

    /** Shows what the choice comes to, for the dice that the row draws. */
    @Override
    public String help(Rules<?, ?> rules) {
        Scoring scoring = ((GreedRules) rules).scoring();
        int points = scoring.best(example()).points();
        return scoring.wins(example()) ? "wins"
                : "scores " + Text.number(points);
    }

    @Override
    public String tell(Settings settings) {
        PatternWorth worth = worth(settings);
        String number = Text.number(worth.number());
        String words = Prose.uncapitalise(words(worth.kind()));
        return switch (worth.kind()) {
            case POINTS -> number;
            case TIMES_FACE, TIMES_TRIPLE -> number + " " + words;
            case TRIPLE_PLUS, AT_LEAST -> words + " " + number;
            case USUAL -> isNamed() && usualPoints().equals(0) ? "off" : words;
            default -> words;
        };
    }
}
