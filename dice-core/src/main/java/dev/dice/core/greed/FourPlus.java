package dev.dice.core.greed;

import dev.dice.core.text.Text;

/** What four, five and six alike are worth. */
public enum FourPlus {
    /** No combination of their own. */
    NONE,

    /** Two, four and eight times the triple. */
    DOUBLE,

    /** Two, three and four times the triple. */
    ADD,

    /** 1000, 2000 and 3000. */
    FIXED;

    private static final int FIXED_STEP = 1000;

    int points(int triple, int extraDice) {
        if (this == DOUBLE) {
            return triple << extraDice;
        }
        if (this == ADD) {
            return triple * (extraDice + 1);
        }
        return this == FIXED ? FIXED_STEP * extraDice : 0;
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
