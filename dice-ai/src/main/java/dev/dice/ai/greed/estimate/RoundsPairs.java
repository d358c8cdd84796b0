package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.estimate.Logarithms;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.core.greed.GreedState;

/**
 * Two players' odds under fixed rounds, where only the lead and the turns left
 * matter. They are solved backwards from the last turn, on a grid of leads and
 * with a menu of {@link TurnPlan plans}.
 */
final class RoundsPairs implements PairOdds {
    /** The most turns left, of both players together, that are solved. Even. */
    private static final int MAX_TURNS = 24;

    /** Leads are told apart up to so many tables' rows. */
    private static final int TABLES_OF_LEAD = 6;

    /** Plans are made for leads of up to so many standard deviations. */
    private static final double PLANNED_DEVIATIONS = 2.5;
    private static final int PERCENT = 100;

    /** By place in a round, or one for both. */
    private final ScoringPace[] paces;
    private final TurnModel model;
    private final Grid grid;

    /**
     * By the turns left, and the lead's place on the grid, mirrored for those
     * behind.
     */
    private final double[][] logOdds;

    RoundsPairs(ScoringPace[] paces, BuildProgress progress) {
        this.paces = paces;
        model = paces[0].model();
        Effort effort = paces[0].effort();
        grid = paces[0].grid(0,
                TABLES_OF_LEAD * Math.max(model.tableRows(),
                        mover(1).model().tableRows()),
                effort.spacing());
        logOdds = new double[Math.min(MAX_TURNS, 2 * model.rules().rounds())
                + 1][2 * grid.size() - 1];
        // The latest plans. The first is kept for those far ahead or behind.
        TurnPlan[][] menus = new TurnPlan[paces.length][1 + effort.choices()];
        int[] madeByPlace = new int[paces.length];
        for (int turns = 2; turns < logOdds.length; turns++) {
            ScoringPace pace = mover(turns);
            TurnPlan[] menu = menus[turns % paces.length];
            menu[0] = pace.usualPlan();
            int made = madeByPlace[turns % paces.length];
            double[] after = afterTurn(turns);
            for (int end = made + (made == 0 ? menu.length - 1
                    : Math.max(1,
                            Math.min(menu.length - 1,
                                    pace.plans() / MAX_TURNS)));
                    made < end; made++) {
                double lead =
                        (2 * ScoringPace.scattered(made) - 1)
                                * PLANNED_DEVIATIONS
                                * pace.deviation() * Math.sqrt(turns)
                                - turns % 2 * pace.mean()
                                - gainInARound(turns) * (turns - turns % 2) / 2;
                menu[1 + made % (menu.length - 1)] = TurnPlan.best(pace,
                        stakes(after, (int) Math.max(-grid.last(),
                                Math.min(grid.last(), lead))));
            }
            madeByPlace[turns % paces.length] = made;
            for (int i = 0; i < logOdds[turns].length; i++) {
                int side = i - grid.size() + 1;
                double chance = best(menu, after,
                        side < 0 ? -grid.point(-side) : grid.point(side));
                logOdds[turns][i] = Logarithms.logOdds(chance,
                        Math.max(WinTable.EXACT, 1 - chance));
            }
            progress.report(PERCENT * turns / logOdds.length);
        }
    }

    /** With an even number of turns left, the first in the round moves. */
    private ScoringPace mover(int turns) {
        return paces[turns % paces.length];
    }

    /** What the mover's dice add to the lead in a round. */
    private double gainInARound(int turns) {
        return mover(turns).mean() - mover(turns + 1).mean();
    }

    /**
     * Returns the mover's chance by the lead that their turn leaves, from the
     * lowest on the grid.
     */
    private double[] afterTurn(int turns) {
        double[] after = new double[2 * grid.last() + 1];
        for (int i = 0; i < after.length; i++) {
            after[i] = Logarithms.chance(-logOdds(turns - 1, grid.last() - i));
        }
        return after;
    }

    private double best(TurnPlan[] menu, double[] after, int lead) {
        double best = 0;
        int last = after.length - 1;
        for (TurnPlan plan : menu) {
            double chance = plan.win();
            int cell = grid.last() + lead;
            for (double ending : plan.endings()) {
                chance += ending * after[cell < last ? cell++ : last];
            }
            best = Math.max(best, chance);
        }
        return best;
    }

    private Stakes stakes(double[] after, int lead) {
        int start = grid.last() + lead;
        return new EstimatedStakes(after[start], model.leastBank(true),
                Integer.MAX_VALUE / 2, 0, (total, diceLeft) -> after[Math
                        .min(after.length - 1, start + total)]);
    }

    @Override
    public double logOdds(GreedState state, int first, int second) {
        int turns = turnsLeft(state, first) + turnsLeft(state, second);
        return logOdds(turns, worth(state, first, mover(turns))
                - worth(state, second, mover(turns + 1)));
    }

    private int turnsLeft(GreedState state, int seat) {
        return model.rules().rounds() - state.round()
                + (state.placeInRound(seat) < state.placeInRound(state.seat())
                        ? 0 : 1);
    }

    private double worth(GreedState state, int seat, ScoringPace pace) {
        int turns = turnsLeft(state, seat);
        return model.units(state.score(seat))
                - (state.busts(seat) + turns > 2 ? pace.bustsCost(state, seat)
                        : 0)
                - (state.hasOpened(seat) ? 0 : Math.min(pace.openingCost(),
                        turns * pace.mean() / 2));
    }

    private double logOdds(int turns, double lead) {
        if (turns < 2) {
            // Whoever plays last must pass the other.
            double chance = turns == 0 ? (lead < 0 ? 0 : 1)
                    : lead > 0 ? 1 : mover(1).model().reach(
                            Math.max(model.leastBank(true), 1 - (int) lead));
            return Logarithms.logOdds(chance, 1 - chance);
        } else if (turns > MAX_TURNS) {
            // With more turns to come, every advantage counts for less by their
            // root.
            int solved = MAX_TURNS - turns % 2;
            double shrink = Math.sqrt((double) solved / turns);
            return logOdds(solved,
                    (lead + gainInARound(turns) * (turns - solved) / 2)
                            * shrink)
                    - (1 - shrink) * logOdds(solved, 0);
        }
        return Grid.read(logOdds[turns], 0, grid.size() - 1
                + (lead < 0 ? -grid.locate(-lead) : grid.locate(lead)));
    }
}
