package dev.dice.core.record;

import dev.dice.core.text.Text;

/** The words that start a record's lines, other than moves. */
enum Keyword {
    DICE_RECORD,
    GAME,
    SET,
    PLAYER,
    SEAT,
    RESIGN,
    SEED,
    ROLLS,
    FIRST,
    FROM,
    ROLL;

    /** The version of every record that 1.0.0 can read. */
    static final int FIRST_VERSION = 1;

    /** The version of all others. */
    static final int VERSION = 2;

    private final String word = Text.key(name());

    boolean starts(String line) {
        return Text.firstWord(line).equals(word);
    }

    String line(Object rest) {
        return word + " " + rest + "\n";
    }

    @Override
    public String toString() {
        return word;
    }
}
