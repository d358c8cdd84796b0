package dev.dice.cli.command;

import dev.dice.core.text.Text;

/** Reads the numbers that options take. */
final class Numbers {
    private Numbers() {
    }

    /** A seed may use all 64 bits, which is more than other numbers may. */
    static long seed(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            return Text.parseNumber(text);
        }
    }

    static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(option + " takes "
                    + Text.number(least) + " to " + Text.number(most) + ", not "
                    + Text.number(value) + ".");
        }
        return value;
    }
}
