package dev.dice.ai.greed.card;

import dev.dice.ai.greed.estimate.EstimatedOutlook;
import dev.dice.ai.greed.model.Outlook;
import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnValues;
import dev.dice.core.Chance;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Picks the positions that a card is fitted to: a few for each square of the
 * map, weighted by how often games of two come there.
 */
final class TrialTurns {
    private static final int TURNS = 40_000;
    private static final int PER_SQUARE = 6;

    /** Of a square's positions under each pressure, and on a last turn. */
    private static final int PER_OTHER_KIND = 1;

    /** Ways through a turn that are this unlikely are cut short. */
    private static final double RARE = 1e-6;

    /** Any fixed seed will do; it makes the card the same each time. */
    private static final long SEED = 1;

    private final TurnModel model;
    private final MapBands bands;
    private final int totals;
    private final Chance chance = new SplitMix64(SEED);

    /** By square, and within it by pressure plus 1; last turns last. */
    private final List<List<GreedState>> seen = new ArrayList<>();
    private final int kinds;

    TrialTurns(TurnModel model, MapBands bands, int totals) {
        this.totals = totals;
        this.model = model;
        this.bands = bands;
        kinds = BankPressure.under(model.rules()).size() + 2;
        for (int i = bands.rows().size() * bands.columns().size() * kinds;
                i > 0;
                i--) {
            seen.add(new ArrayList<>());
        }
    }

    /** Plays games by whole turns, each for the most points. */
    List<TrialTurn> pick() {
        GreedRules rules = model.rules();
        Map<Integer, double[]> endings = new HashMap<>();
        GreedState state = rules.start(2);
        for (int turn = 0; turn < TURNS; turn++) {
            seen.get(square(state) * kinds + (state.isFinalRound() ? kinds - 1
                    : BankPressure.indexOf(state) + 1)).add(state);
            int least = model.leastBank(state.hasOpened(state.seat()));
            if (!endings.containsKey(least)) {
                endings.put(least,
                        new TurnValues(model, new PointStakes(least), 0, 1)
                                .endings(RARE));
            }
            int points = Math.min(state.mostTotal(),
                    draw(endings.get(least)) * rules.pointStep());
            state = points == 0 || points < state.leastBank()
                    ? state.afterBust() : state.afterBank(points, 2);
            if (state.phase() == Phase.OVER) {
                state = rules.start(2);
            }
        }
        return chosen();
    }

    private int square(GreedState state) {
        return bands.row(state) * bands.columns().size() + bands.column(state);
    }

    private int draw(double[] chances) {
        double left =
                (double) chance.below(Integer.MAX_VALUE) / Integer.MAX_VALUE;
        for (int total = 0; total < chances.length; total++) {
            left -= chances[total];
            if (left < 0) {
                return total;
            }
        }
        return 0;
    }

    private List<TrialTurn> chosen() {
        Outlook outlook = EstimatedOutlook.full(model);
        List<TrialTurn> chosen = new ArrayList<>();
        for (int i = 0; i < seen.size(); i++) {
            List<GreedState> states = seen.get(i);
            boolean plain = i % kinds == 0;
            if (plain && states.isEmpty()) {
                addCorner(i / kinds, states);
            }
            int count =
                    Math.min(states.size(),
                            plain ? PER_SQUARE : PER_OTHER_KIND);
            // In order of the score, so that the few span the square.
            states.sort((one, other) -> one.score(one.seat())
                    - other.score(other.seat()));
            for (int n = 0; n < count; n++) {
                GreedState state =
                        states.get((2 * n + 1) * states.size() / (2 * count));
                TrialTurn trial = new TrialTurn(model, state, i / kinds,
                        (double) states.size() / count, totals);
                if (n == 0 || !trial.playsLike(chosen.get(chosen.size() - 1))) {
                    chosen.add(trial);
                }
                chosen.get(chosen.size() - 1).add(outlook.stakes(state));
            }
        }
        return chosen;
    }

    /** A square that no game came to needs its line all the same. */
    private void addCorner(int square, List<GreedState> states) {
        GreedRules rules = model.rules();
        int step = rules.pointStep();
        int row =
                bands.rows().get(square / bands.columns().size()) / step * step;
        int column = bands.columns().get(square % bands.columns().size());
        try {
            states.add(bands.byRounds()
                    ? rules.positionInRound(column, 0, Math.max(0, row),
                            Math.max(0, -row))
                    : rules.position(row, column / step * step));
        } catch (IllegalArgumentException noSuchGame) {
            // It keeps its neighbour's line.
        }
    }
}
