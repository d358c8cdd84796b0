package dev.dice.ai.arena;

import dev.dice.ai.review.Mistake;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The winning chance that each player's decisions gave away, against the best
 * decision in the same position. Players are numbered as they were listed.
 *
 * <p>
 * In an exactly solved game, a player's share of the wins is on average that of
 * a perfect player against another, less what they lose per game, plus what the
 * opponent does. Those losses hold far less luck than the wins do.
 */
public final class Grades {
    /** Equally good moves may differ by so much, even in a solved game. */
    private static final double ROUNDING = 1e-7;

    private final double[] sums;

    /** For each two players, the sum of the products of their losses. */
    private final double[][] products;
    private final List<Map<Weakness.Heading, Weakness>> weaknesses =
            new ArrayList<>();
    private long games;
    private boolean exact = true;

    Grades(int players) {
        sums = new double[players];
        products = new double[players][players];
        for (int player = 0; player < players; player++) {
            weaknesses.add(new LinkedHashMap<>());
        }
    }

    /** Notes a decision of the one game that this is to hold. */
    void decided(int player, Mistake<?, ?> decision, boolean isExact) {
        exact &= isExact;
        if (decision.lost() > ROUNDING) {
            sums[player] += decision.lost();
            note(player, new Weakness(decision));
        }
    }

    /** Ends that game. */
    Grades finish() {
        games = 1;
        for (int player = 0; player < sums.length; player++) {
            for (int other = 0; other < sums.length; other++) {
                products[player][other] = sums[player] * sums[other];
            }
        }
        return this;
    }

    private void note(int player, Weakness weakness) {
        weaknesses.get(player).merge(weakness.heading(), weakness,
                Weakness::plus);
    }

    /** Adds the games that come next. */
    Grades add(Grades later) {
        games += later.games;
        exact &= later.exact;
        for (int player = 0; player < sums.length; player++) {
            sums[player] += later.sums[player];
            for (int other = 0; other < sums.length; other++) {
                products[player][other] += later.products[player][other];
            }
            for (Weakness weakness : later.weaknesses.get(player).values()) {
                note(player, weakness);
            }
        }
        return this;
    }

    /**
     * Tells whether every decision was measured against perfect play;
     * otherwise against estimates.
     */
    public boolean isExact() {
        return exact;
    }

    /** Returns the winning chance that a player gave away per game. */
    public Mean lost(int player) {
        return mean(sums[player], products[player][player]);
    }

    /** Returns how much more a player gave away per game than another. */
    public Mean lostMore(int player, int other) {
        return mean(sums[player] - sums[other], products[player][player]
                + products[other][other] - 2 * products[player][other]);
    }

    private Mean mean(double sum, double squares) {
        double value = sum / games;
        return new Mean(value, games < 2 ? Double.POSITIVE_INFINITY
                : Math.sqrt(Math.max(0, squares - sum * value) / (games - 1)
                        / games));
    }

    /** Returns a player's kinds of mistake, the costliest in all first. */
    public List<Weakness> weaknesses(int player) {
        List<Weakness> sorted =
                new ArrayList<>(weaknesses.get(player).values());
        sorted.sort(Comparator.comparingDouble(weakness -> -weakness.lost()));
        return List.copyOf(sorted);
    }
}
