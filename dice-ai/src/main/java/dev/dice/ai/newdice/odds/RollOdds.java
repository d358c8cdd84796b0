package dev.dice.ai.newdice.odds;

import dev.dice.ai.newdice.solver.WorthOdds;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The exact distribution of a roll's worth in A New Dice Game. Immutable.
 *
 * <pre>{@code
 * RollOdds odds = RollOdds.of(5, 6); // five dice of six sides
 * System.out.println("Worth " + odds.mean() + " on average");
 * System.out.println("Five sixes: " + odds.distribution().get(30));
 * }</pre>
 */
public final class RollOdds {
    private static final int MAX_DICE = 200;
    private static final int MAX_SIDES = 1000;

    private final WorthOdds worths;

    private RollOdds(WorthOdds worths) {
        this.worths = worths;
    }

    /**
     * Works out the odds for up to 200 dice of up to 1,000 sides.
     *
     * @throws IllegalArgumentException beyond that
     */
    public static RollOdds of(int dice, int sides) {
        if (dice < 1 || dice > MAX_DICE || sides < 2 || sides > MAX_SIDES) {
            throw new IllegalArgumentException(
                    "Exact odds take 1 to 200 dice of 2 to 1,000 sides, not "
                            + dice + "d" + sides + ".");
        }
        return new RollOdds(WorthOdds.exact(dice, sides));
    }

    /**
     * Returns the chance of each worth, lowest first. One too unlikely for a
     * {@code double} is left out.
     */
    public SortedMap<Integer, Double> distribution() {
        SortedMap<Integer, Double> chances = new TreeMap<>();
        for (int i = 0; i < worths.size(); i++) {
            chances.put(worths.worth(i), worths.chance(i));
        }
        return chances;
    }

    /** Returns the average worth. */
    public double mean() {
        return worths.expect(worth -> worth);
    }

    /** Returns the chance that two rolls are worth the same. */
    public double tie() {
        return worths.tie();
    }
}
