package dev.dice.app.rulefile;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Preset;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Help for somebody who needs a scoring pattern and does not know it, or has
 * written one by chance.
 */
public final class PatternHints {
    private static final List<String> FACES =
            List.of("a", "1", "2", "3", "4", "5", "6");
    private static final List<String> NAMED_SHAPES = List.of("aabb", "aaabb");

    private PatternHints() {
    }

    /** Finds the pattern for words such as "full house" or "four of a kind". */
    static Optional<String> forWords(String typed) {
        String words = Text.key(typed).replace("of-a-kind", "alike")
                .replace("ones", "1s");
        List<String> keys = new ArrayList<>(NAMED_SHAPES);
        for (String face : FACES) {
            for (int count = 1; count <= Preset.BASIC.rules().dice(); count++) {
                keys.add(face.repeat(count));
            }
        }
        for (String key : keys) {
            List<String> label =
                    List.of(((TextSetting<?>) GreedSettings.pattern(key))
                            .wording().label());
            if (Names.has(words, label) || Names.has("a " + words, label)) {
                return Optional.of(key);
            }
        }
        return Optional.empty();
    }

    /**
     * Changes a setting. If only the pattern for the same dice would take the
     * value, the refusal names that.
     */
    public static Settings with(Settings settings, String key, String value) {
        try {
            return settings.with(key, value);
        } catch (IllegalArgumentException e) {
            String pattern =
                    ((TextSetting<?>) settings.named(key)).wording().pattern();
            if (pattern.isEmpty()
                    || !takes(GreedSettings.pattern(pattern), value)) {
                throw e;
            }
            throw new IllegalArgumentException(e.getMessage() + " The pattern "
                    + pattern + " takes that value.", e);
        }
    }

    /** Tells whether a setting or a pattern can have a value. */
    public static boolean takes(Setting<?> setting, String value) {
        try {
            setting.parse(value);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /**
     * Returns a warning for a key such as "ace", which is a pattern but may be
     * meant as a word.
     */
    public static Optional<String> ifWordLike(String typed) {
        String word = Text.key(typed);
        if (!word.matches("[a-f]{2,6}")) {
            return Optional.empty();
        }
        String key = GreedSettings.pattern(word).key();
        // A pattern that is meant has no use for letters further on.
        boolean skips =
                word.chars().anyMatch(letter -> key.indexOf(letter) < 0);
        return skips
                ? Optional.of(Text.quote(word) + " is read as the pattern "
                        + key + ", since the letters a to f stand for faces.")
                : Optional.empty();
    }
}
