package dev.dice.core.greed;

import dev.dice.core.Dice;
import java.util.ArrayList;
import java.util.List;

/**
 * A roll with its order ignored. Solvers and property tests can go through
 * these few instead of all 6^n rolls.
 *
 * @param dice the faces in rising order
 * @param ways how many of the 6^n ordered rolls show them
 */
public record DistinctRoll(Dice dice, int ways) {
    /** Lists every distinct roll of one to six ordinary dice. */
    public static List<DistinctRoll> all(int count) {
        if (count < 1 || count > DiceSets.MAX_DICE) {
            throw new IllegalArgumentException(
                    "Greed rolls 1 to 6 dice, not " + count + ".");
        }
        List<DistinctRoll> rolls = new ArrayList<>();
        for (int set = 0; set < DiceSets.COUNT; set++) {
            if (DiceSets.size(set) == count) {
                rolls.add(new DistinctRoll(DiceSets.dice(set),
                        orders(DiceSets.dice(set))));
            }
        }
        return List.copyOf(rolls);
    }

    private static int orders(Dice sorted) {
        int orders = 1;
        int run = 1;
        for (int i = 1; i < sorted.size(); i++) {
            run = sorted.face(i) == sorted.face(i - 1) ? run + 1 : 1;
            orders = orders * (i + 1) / run;
        }
        return orders;
    }

    /** Returns the chance of this roll. */
    public double chance() {
        int outcomes = 1;
        for (int i = 0; i < dice.size(); i++) {
            outcomes *= dice.die().sides();
        }
        return (double) ways / outcomes;
    }
}
