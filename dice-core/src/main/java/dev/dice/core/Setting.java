package dev.dice.core;

/**
 * One house rule: its key, its meaning and the values it takes. The keys are
 * the same in Java, on the command line, in rule files and in records. It
 * prints as its key. Only this library implements it.
 *
 * @param <T> {@code Integer}, or an enum of choices
 */
public interface Setting<T> {
    /** Returns the key, such as {@code minimum-bank}. */
    String key();

    /** Returns a line that tells a player what the setting does. */
    String meaning();

    /**
     * Reads a value as a person would type it.
     *
     * @throws IllegalArgumentException if this setting does not take it
     */
    T parse(String text);
}
