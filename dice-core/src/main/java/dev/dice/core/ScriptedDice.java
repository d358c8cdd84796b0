package dev.dice.core;

import dev.dice.core.text.Text;
import java.util.List;

/**
 * Rolls written down beforehand, for tests: {@code new ScriptedDice("1 1 1 2 3
 * 4", "5 2 3")}.
 */
public final class ScriptedDice implements Roller {
    private final List<String> rolls;
    private int next;

    /** Takes the rolls in order, each as {@link Dice#parse} reads it. */
    public ScriptedDice(String... rolls) {
        this.rolls = List.of(rolls);
    }

    /**
     * Returns the next roll.
     *
     * @throws IllegalStateException if the script has run out, or has another
     *     number of dice than the game rolls
     */
    @Override
    public Dice roll(int count, Die die) {
        if (remaining() == 0) {
            throw new IllegalStateException(
                    "The script has no roll number " + (next + 1) + ".");
        }
        Dice dice = Dice.parse(die, rolls.get(next));
        if (dice.size() != count) {
            throw new IllegalStateException(
                    "Roll number " + (next + 1) + " of the script is " + dice
                            + ", but the game rolls " + Text.dice(count) + ".");
        }
        next++;
        return dice;
    }

    /** Returns the number of rolls not yet used. */
    public int remaining() {
        return rolls.size() - next;
    }
}
