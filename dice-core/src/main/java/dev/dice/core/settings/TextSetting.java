package dev.dice.core.settings;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A setting that checks its values by reading them as text. */
public final class TextSetting<T> implements Setting<T> {
    private final String key;
    private final String meaning;
    private final Values<T> values;
    private final Wording wording;

    /** What {@link #widenedFrom} was given, or 0. */
    private final int released;

    private final Function<Settings, String> whyIdle;

    /**
     * How a value is read, the words for the numbers taken, and the values if
     * they are few.
     */
    private record Values<T>(Function<String, T> reader, String range,
            List<T> choices) {
    }

    private TextSetting(String key, String meaning, Values<T> values) {
        this(key, meaning, values,
                new Wording(Topic.GAME, Text.capitalise(key.replace('-', ' ')),
                        List.of(), meaning, false, ""),
                0, settings -> "");
    }

    private TextSetting(String key, String meaning, Values<T> values,
            Wording wording, int released, Function<Settings, String> whyIdle) {
        this.key = key;
        this.meaning = meaning;
        this.values = values;
        this.wording = wording;
        this.released = released;
        this.whyIdle = whyIdle;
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
        return new TextSetting<>(key, meaning, new Values<>(text -> {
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
        }, range, both));
    }

    /**
     * Defines a setting that takes one of some choices, each written as it
     * prints.
     */
    public static <T> TextSetting<T> choice(String key, String meaning,
            List<T> choices) {
        List<T> copy = List.copyOf(choices);
        return choice(key, meaning, copy, text -> Names.find(key, text, copy));
    }

    /** Defines a setting whose choices may be written in other ways too. */
    public static <T> TextSetting<T> choice(String key, String meaning,
            List<T> choices, Function<String, T> reader) {
        return new TextSetting<>(key, meaning,
                new Values<>(reader, "", choices));
    }

    /**
     * Defines a setting whose values have a notation of their own, in which
     * they also print.
     */
    public static <T> TextSetting<T> text(String key, String meaning,
            Function<String, T> reader) {
        return choice(key, meaning, List.of(), reader);
    }

    /**
     * Returns the same setting with a player's words for it, and for each of
     * its choices.
     */
    public TextSetting<T> worded(Topic topic, String label, String... words) {
        return with(new Wording(topic, label, List.of(words), wording.help(),
                wording.common(), wording.pattern()));
    }

    /**
     * Gives it a line of help, where its meaning is too terse for an
     * editor.
     */
    public TextSetting<T> helped(String help) {
        return with(new Wording(wording.topic(), wording.label(),
                wording.choices(), help, wording.common(), wording.pattern()));
    }

    /** Notes that many tables change it. */
    public TextSetting<T> common() {
        return with(new Wording(wording.topic(), wording.label(),
                wording.choices(), wording.help(), true, wording.pattern()));
    }

    /** Notes that it gives points to the dice of a pattern. */
    public TextSetting<T> scoring(String pattern) {
        return with(new Wording(wording.topic(), wording.label(),
                wording.choices(), wording.help(), wording.common(), pattern));
    }

    private TextSetting<T> with(Wording other) {
        return new TextSetting<>(key, meaning, values, other, released,
                whyIdle);
    }

    /** Gives it an answer to {@link #whyIdle}. */
    public TextSetting<T> idle(Function<Settings, String> why) {
        return new TextSetting<>(key, meaning, values, wording, released, why);
    }

    /** Says that it plays no part beside some settings, and why; or nothing. */
    public String whyIdle(Settings settings) {
        return whyIdle.apply(settings);
    }

    /**
     * Notes that 1.0.0 took fewer values: only the first so many choices, or
     * only the multiples of this number.
     */
    public TextSetting<T> widenedFrom(int choicesOrStep) {
        return new TextSetting<>(key, meaning, values, wording, choicesOrStep,
                whyIdle);
    }

    /** Tells whether 1.0.0 would refuse a value. */
    boolean isLater(Object value) {
        return released > 0
                && (value instanceof Integer number ? number % released != 0
                        : choices().indexOf(value) >= released);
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
        return values.range;
    }

    /**
     * Returns its values if they are few enough to pick from, and else
     * none.
     */
    public List<T> choices() {
        return values.choices;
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
        return values.reader.apply(text);
    }

    /**
     * A pattern is made anew whenever it is named. The range tells the two
     * games' targets apart.
     */
    @Override
    public boolean equals(Object other) {
        return this == other || (other instanceof TextSetting<?> that
                && key.equals(that.key) && range().equals(that.range()));
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return key;
    }
}
