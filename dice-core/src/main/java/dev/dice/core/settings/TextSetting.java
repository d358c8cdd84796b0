package dev.dice.core.settings;

import dev.dice.core.Setting;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A setting that checks its values by reading them as text. */
public final class TextSetting<T> implements Setting<T> {
    private final String key;
    private final String meaning;
    private final Function<String, T> reader;
    private final String range;
    private final List<T> choices;
    private final Wording wording;

    private TextSetting(String key, String meaning, Function<String, T> reader,
            String range, List<T> choices, Wording wording) {
        this.key = key;
        this.meaning = meaning;
        this.reader = reader;
        this.range = range;
        this.choices = choices;
        this.wording = wording;
    }

    /** Defines a setting that takes the multiples of a step within a range. */
    public static TextSetting<Integer> number(String key, String meaning,
            int least, int most, int step) {
        String range = (step == 1 ? "a whole number" : "a multiple of " + step)
                + " from " + (least == 0 ? "0 (off)" : Text.number(least))
                + " to " + Text.number(most);
        String demand = key + " must be " + range;
        List<Integer> both = new ArrayList<>();
        if (least + step == most) {
            both.add(least);
            both.add(most);
        }
        return new TextSetting<>(key, meaning, text -> {
            long value;
            try {
                value = least == 0 && Text.key(text).equals("off") ? 0
                        : Text.parseNumber(text);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        demand + ": " + e.getMessage());
            }
            if (value < least || value > most || value % step != 0) {
                throw new IllegalArgumentException(
                        demand + ", not " + Text.number(value) + ".");
            }
            return (int) value;
        }, range, both, plainWording(key));
    }

    /**
     * Defines a setting that takes one of some choices, each written as it
     * prints.
     */
    public static <T> TextSetting<T> choice(String key, String meaning,
            List<T> choices) {
        List<T> copy = List.copyOf(choices);
        return new TextSetting<>(key, meaning,
                text -> Names.find(key, text, copy), "", copy,
                plainWording(key));
    }

    private static Wording plainWording(String key) {
        return new Wording(Topic.GAME, Text.capitalise(key.replace('-', ' ')),
                List.of());
    }

    /**
     * Returns the same setting with a player's words for it, and for each of
     * its choices.
     */
    public TextSetting<T> worded(Topic topic, String label, String... words) {
        return new TextSetting<>(key, meaning, reader, range, choices,
                new Wording(topic, label, List.of(words)));
    }

    /** Returns how an editor puts it; unless it was worded, by its key. */
    public Wording wording() {
        return wording;
    }

    /**
     * Returns the numbers that it takes, such as "a whole number from 1 to 9";
     * empty if it takes none.
     */
    public String range() {
        return range;
    }

    /**
     * Returns its values if they are few enough to pick from, and else
     * none.
     */
    public List<T> choices() {
        return choices;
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
