package dev.dice.app.houserules;

import dev.dice.app.rulefile.ShownSettings;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.PatternWorth;
import dev.dice.core.greed.Preset;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The fields of an editor, in order, and where each stands on its page. */
final class EditorFields {
    /** The combinations that have a row before anyone sets them. */
    private static final List<String> READY = List.of("aaabb", "111111", "1",
            "5", "aaa", "aaaa", "aaaaa", "aaaaaa", "aabb");

    private static final List<String> COMMON = List.of("aaabb", "111111");

    private static final int MOST_DICE = 6;

    private final List<Field> fields = new ArrayList<>();
    private final Set<String> unfolded = new HashSet<>(COMMON);
    private final Set<String> removable = new HashSet<>();

    /** What the rules already use is never folded away. */
    EditorFields(Rules<?, ?> rules) {
        Settings settings = rules.settings();
        Settings plain =
                rules.game() == Game.GREED ? Preset.BASIC.settings() : settings;
        for (Setting<?> setting : ShownSettings.of(rules)) {
            if (!(settings.get(setting) instanceof PatternWorth)) {
                fields.add(Field.of(setting, settings));
            }
        }
        if (rules.game() == Game.GREED) {
            for (String key : READY) {
                fields.add(Field.of(GreedSettings.pattern(key), settings));
            }
            fields.sort(Comparator.comparingInt(EditorFields::rank));
            GreedSettings.patterns(settings).forEach(this::add);
        }
        for (Field field : fields) {
            if (field.setting().wording().common()
                    || !field.read(settings).equals(field.read(plain))) {
                unfold(field);
            }
        }
    }

    /**
     * Dice alike come first, then the other combinations, each from few dice
     * to many; and then the other settings.
     */
    private static int rank(Field field) {
        if (!(field instanceof CombinationField combination)) {
            return Integer.MAX_VALUE;
        }
        String key = combination.pattern().key();
        boolean alike = key.charAt(0) == key.charAt(key.length() - 1)
                && !COMMON.contains(key);
        return key.length() + (alike ? 0 : MOST_DICE);
    }

    List<Field> all() {
        return fields;
    }

    /** Finds the field for a setting's key, or for the dice of a pattern's. */
    Optional<Field> find(String key) {
        return fields.stream().filter(field -> field.setting().key().equals(key)
                || field.setting().wording().pattern().equals(key)).findFirst();
    }

    /**
     * Returns a pattern's field, which is made if there is none, and
     * unfolded.
     */
    Field add(Setting<PatternWorth> pattern) {
        if (find(pattern.key()).isEmpty()) {
            fields.add(new CombinationField((TextSetting<?>) pattern));
            removable.add(pattern.key());
        }
        Field field = find(pattern.key()).get();
        unfold(field);
        return field;
    }

    void unfold(Field field) {
        unfolded.add(field.setting().key());
    }

    void remove(Field field) {
        if (removable.remove(field.setting().key())) {
            fields.remove(field);
        }
    }

    EditorRow.Place place(Field field) {
        String key = field.setting().key();
        String topic = Text.key(field.setting().wording().topic().name());
        return new EditorRow.Place(Text.capitalise(topic),
                !unfolded.contains(key), removable.contains(key));
    }
}
