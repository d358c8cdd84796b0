package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.text.Text;

/**
 * Dice that score together.
 *
 * @param name what players call it, such as "three 2s"
 * @param dice its faces in rising order
 * @param points its worth
 */
public record Combination(String name, Dice dice, int points) {
    @Override
    public String toString() {
        return name + " (" + Text.number(points) + ")";
    }
}
