package dev.dice.core.settings;

import dev.dice.core.Setting;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.function.Function;

/** A setting that checks its values by reading them as text. */
public final class TextSetting<T> implements Setting<T> {
    private final String key;
    private final String meaning;
    private final Function<String, T> reader;

    private TextSetting(String key, String meaning,
            Function<String, T> reader) {
        this.key = key;
        this.meaning = meaning;
        this.reader = reader;
    }

    /** Defines a setting that takes the multiples of a step within a range. */
    public static Setting<Integer> number(String key, String meaning, int least,
            int most, int step) {
        String range = key + " must be "
                + (step == 1 ? "a whole number" : "a multiple of " + step)
                + " from " + (least == 0 ? "0 (off)" : Text.number(least))
                + " to " + Text.number(most);
        return new TextSetting<>(key, meaning, text -> {
            long value;
            try {
                value = least == 0 && Text.key(text).equals("off") ? 0
                        : Text.parseNumber(text);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        range + ": " + e.getMessage());
            }
            if (value < least || value > most || value % step != 0) {
                throw new IllegalArgumentException(
                        range + ", not " + Text.number(value) + ".");
            }
            return (int) value;
        });
    }

    /**
     * Defines a setting that takes one of some choices, each written as it
     * prints.
     */
    public static <T> Setting<T> choice(String key, String meaning,
            List<T> choices) {
        List<T> copy = List.copyOf(choices);
        return new TextSetting<>(key, meaning,
                text -> Names.find(key, text, copy));
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String meaning() {
        return meaning;
    }

    @Override
    public T parse(String text) {
        return reader.apply(text);
    }

    @Override
    public String toString() {
        return key;
    }
}
