package dev.dice.core;

import dev.dice.core.internal.Names;
import dev.dice.core.internal.Text;
import java.util.List;
import java.util.function.Function;

/**
 * One house rule: its key, its meaning and the values it takes. The keys are
 * the same in Java, on the command line, in rule files and in records.
 *
 * @param <T> {@code Integer}, or an enum of choices
 */
public final class Setting<T> {
    private final String key;
    private final String meaning;
    private final Function<String, T> reader;

    private Setting(String key, String meaning, Function<String, T> reader) {
        this.key = key;
        this.meaning = meaning;
        this.reader = reader;
    }

    /** Defines a setting that takes the multiples of a step within a range. */
    public static Setting<Integer> number(String key, String meaning, int least,
            int most, int step) {
        String range = key + " must be "
                + (step == 1 ? "a whole number" : "a multiple of " + step)
                + " from " + Text.number(least) + " to " + Text.number(most);
        return new Setting<>(key, meaning, text -> {
            long value;
            try {
                value = Text.parseNumber(text);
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
        return new Setting<>(key, meaning, text -> Names.find(key, text, copy));
    }

    /** Returns the key, such as {@code minimum-bank}. */
    public String key() {
        return key;
    }

    /** Returns a line that tells a player what the setting does. */
    public String meaning() {
        return meaning;
    }

    /**
     * Reads a value as a person would type it.
     *
     * @throws IllegalArgumentException if this setting does not take it
     */
    public T parse(String text) {
        return reader.apply(text);
    }

    @Override
    public String toString() {
        return key;
    }
}
