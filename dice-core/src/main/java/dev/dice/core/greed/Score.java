package dev.dice.core.greed;

import dev.dice.core.text.Text;
import java.util.List;

/**
 * Points, broken into the combinations that earn them.
 *
 * @param points the total; 0 if nothing scores
 * @param combinations the parts, which share no die
 */
public record Score(int points, List<Combination> combinations) {
    /** Copies the list. */
    public Score {
        combinations = List.copyOf(combinations);
    }

    @Override
    public String toString() {
        return points == 0 ? "0"
                : Text.number(points) + " = " + Text.join(" + ", combinations);
    }
}
