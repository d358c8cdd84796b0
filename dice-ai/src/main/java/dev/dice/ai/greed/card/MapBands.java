package dev.dice.ai.greed.card;

import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows and columns of a card's map, each by the least value in it. The
 * first of each also takes whatever lies below.
 *
 * @param byRounds whether rows go by the player's lead and columns by the
 * round; otherwise they go by the player's score and the best other one
 * @param rows rising
 * @param columns rising
 */
public record MapBands(boolean byRounds, List<Integer> rows,
        List<Integer> columns) {
    /**
     * Bands start this many widths from the end. They narrow towards it, as
     * there the right play changes fastest.
     */
    private static final int[] DISTANCES = {32, 24, 16, 12, 8, 6, 4, 2};

    /** In a longer game than this many widths, the far bands are stretched. */
    private static final int USUAL_LENGTH = 40;

    /** A width is a round figure, up to this share of a usual turn. */
    private static final double WIDTH = 0.75;

    /** Bands of leads lie this many usual turns from level, either way. */
    private static final int[] LEAD_TURNS = {-8, -6, -4, -2, -1, 0, 1, 2, 4};

    /**
     * A band is rounded to a figure up to this many times finer than its
     * distance.
     */
    private static final int FINENESS = 4;

    /** Lays the bands out for rules whose usual turn brings some points. */
    static MapBands of(GreedRules rules, int usualTurn) {
        if (rules.rounds() == 0) {
            List<Integer> scores = towards(rules.target(), 0, Math.max(
                    rules.pointStep(),
                    RoundNumbers.atMost((int) (usualTurn * WIDTH))));
            return new MapBands(false, scores, scores);
        }
        List<Integer> leads = new ArrayList<>();
        for (int turns : LEAD_TURNS) {
            leads.add(turns * Math.max(rules.pointStep(),
                    RoundNumbers.atMost(usualTurn)));
        }
        // The last round goes by the finishing lead.
        return new MapBands(true, leads, towards(rules.rounds(), 1, 1));
    }

    private static List<Integer> towards(int end, int start, int width) {
        double stretch = Math.max(1, (double) end / width / USUAL_LENGTH);
        List<Integer> bands = new ArrayList<>();
        bands.add(start);
        for (int i = 0; i < DISTANCES.length; i++) {
            double farness = 1 - (i + 1.0) / DISTANCES.length;
            int distance = (int) Math.rint(
                    width * DISTANCES[i]
                            * Math.pow(stretch, farness * farness));
            int grain =
                    Math.max(width, RoundNumbers.atMost(distance / FINENESS));
            int from = (end - distance + grain / 2) / grain * grain;
            if (from > bands.get(bands.size() - 1) && from < end) {
                bands.add(from);
            }
        }
        return bands;
    }

    /** Returns the current player's row. */
    int row(GreedState state) {
        return band(rows, state.score(state.seat())
                - (byRounds ? state.bestOpponentScore() : 0));
    }

    /** Returns the current player's column. */
    int column(GreedState state) {
        return band(columns,
                byRounds ? state.round() : state.bestOpponentScore());
    }

    private static int band(List<Integer> bands, int value) {
        int band = bands.size() - 1;
        while (band > 0 && bands.get(band) > value) {
            band--;
        }
        return band;
    }
}
