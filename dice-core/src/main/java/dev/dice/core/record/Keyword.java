package dev.dice.core.record;

import dev.dice.core.text.Text;

/** The words that start a record's lines, other than moves. */
enum Keyword {
    DICE_RECORD,
    GAME,
    SET,
    PLAYER,
    SEED,
    ROLLS,
    ROLL,
    END;

    /**
     * A record names every setting, so a new setting needs a new version, with
     * the old one read as having it off.
     */
    static final int VERSION = 1;

    private final String word = Text.key(name());

    boolean starts(String line) {
        return line != null && Text.firstWord(line).equals(word);
    }

    String line(Object rest) {
        return word + " " + rest + "\n";
    }

    @Override
    public String toString() {
        return word;
    }
}
