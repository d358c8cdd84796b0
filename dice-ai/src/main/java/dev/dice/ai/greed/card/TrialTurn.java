package dev.dice.ai.greed.card;

import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Positions on which cards are tried, and in which any card plays alike. It
 * follows all the ways that {@link CardPlayer} could take through the turn at
 * once, so a trial has no luck in it. Totals are in units.
 */
final class TrialTurn {
    /** Ways this unlikely are taken to bank where they stand. */
    private static final double NEGLIGIBLE = 1e-4;

    private final TurnModel model;
    private final int square;
    private final int pressure;
    private final int least;
    private final int most;
    private final int lead;

    /** The total from which a bank is the player's last. */
    private final int finishing;

    /** The total from which a bank wins at once. */
    private final int winning;

    /** The turns in real games that each position stands for. */
    private final double weight;
    private final List<Stakes> stakes = new ArrayList<>();

    /** By total, and by dice if they are handed on: a bank's gain, or NaN. */
    private final double[] gains;
    private final int gainsPerTotal;

    /** Takes a state between turns, its square, and the totals to follow. */
    TrialTurn(TurnModel model, GreedState state, int square, double weight,
            int totals) {
        this.model = model;
        this.square = square;
        this.weight = weight;
        GreedRules rules = model.rules();
        int score = model.units(state.score(state.seat()));
        pressure = BankPressure.indexOf(state);
        least = model.units(state.leastBank());
        most = state.mostTotal() / rules.pointStep();
        lead = score - model.units(state.bestOpponentScore());
        finishing = state.isFinalRound() ? 0 : rules.rounds() > 0
                ? StrategyCard.NEVER : model.target() - score;
        int enough = Math.max(1, Math.max(finishing, 1 - lead));
        winning = finishing < StrategyCard.NEVER && state
                .afterBank(enough * rules.pointStep(), 1).phase() == Phase.OVER
                        ? enough : StrategyCard.NEVER;
        gainsPerTotal = model.banksPerTotal();
        gains = new double[totals * gainsPerTotal];
        Arrays.fill(gains, Double.NaN);
    }

    int square() {
        return square;
    }

    /** Returns its place among the rules' pressures, or -1. */
    int pressure() {
        return pressure;
    }

    /** Tells whether any but the richest turns could get to the finish. */
    boolean isNearFinish() {
        return finishing < model.tableRows();
    }

    /** Tells whether cards play alike in this and another of its square. */
    boolean playsLike(TrialTurn other) {
        return least == other.least && (!isNearFinish() ? !other.isNearFinish()
                : finishing == other.finishing && winning == other.winning
                        && (winning == finishing || lead == other.lead));
    }

    /** Adds a position, by what its endings are worth. */
    void add(Stakes position) {
        stakes.add(position);
    }

    /**
     * Returns what the turns gain over a bust, leaving winning rolls out.
     *
     * @param bankAt by node
     * @param leads the finishing leads, by dice
     * @param arriving zeros to work in, by total and node; left as it was
     */
    double gain(KeptRolls rolls, int[] bankAt, int[] leads, double[] arriving) {
        int nodes = model.graph().size();
        int totals = gains.length / gainsPerTotal;
        double sum = 0;
        int highest = 0;
        arriving[0] = 1;
        for (int total = 0; total <= highest; total++) {
            for (int node = 0; node < nodes; node++) {
                double here = arriving[total * nodes + node];
                arriving[total * nodes + node] = 0;
                if (here < NEGLIGIBLE) {
                    sum += here == 0 ? 0 : here * bankGain(total, 1);
                    continue;
                }
                for (KeptRolls.Outcome roll : rolls
                        .within(most - total)[total == 0 ? nodes : node]) {
                    int next = total + roll.gain();
                    if (next >= totals || banks(total, roll, bankAt, leads)) {
                        sum += here * roll.chance() * bankGain(
                                Math.min(totals - 1, total + roll.bankGain()),
                                roll.bankDice());
                    } else {
                        arriving[next * nodes + roll.node()] +=
                                here * roll.chance();
                        highest = Math.max(highest, next);
                    }
                }
            }
        }
        return sum * weight;
    }

    private boolean banks(int before, KeptRolls.Outcome roll, int[] bankAt,
            int[] leads) {
        int total = before + roll.bankGain();
        if (total == before || total < least) {
            return false;
        } else if (total >= finishing) {
            return total >= winning || total + lead >= leads[roll.dice() - 1];
        }
        int extra = roll.bankGain() - roll.gain();
        return before + roll.gain() + StrategyCard.EXTRA_WEIGHT * extra
                >= bankAt[roll.node()];
    }

    private double bankGain(int total, int dice) {
        int at = gainsPerTotal == 1 ? total : total * gainsPerTotal + dice - 1;
        if (Double.isNaN(gains[at])) {
            gains[at] = 0;
            for (Stakes one : stakes) {
                gains[at] += total < least ? 0
                        : one.afterBank(total, dice) - one.afterBust();
            }
        }
        return gains[at];
    }
}
