package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedState;

/**
 * Shares the chances out among players who have one last turn each, or none.
 * A total holds if nobody beats it who tries only for that. That is exact with
 * one player to come, and a little low with more, since they aim higher.
 */
final class LastRound {
    /**
     * Totals less likely than this share of the least that leads are not told
     * apart.
     */
    private static final double RARE = 0.003;

    private final TurnModel[] models;
    private final int[] scores;
    private final int[] leastBanks;

    /**
     * Takes the dice, scores and least banks of those still to play, in order.
     */
    LastRound(TurnModel[] models, int[] scores, int[] leastBanks) {
        this.models = models;
        this.scores = scores;
        this.leastBanks = leastBanks;
    }

    /** Returns every seat's chance at the start of a last turn. */
    static double[] chances(TurnModel model, GreedState state) {
        int[] seats = new int[state.players()];
        int count = 0;
        GreedState end = state;
        for (; end.phase() != Phase.OVER; end = end.afterBust()) {
            seats[count++] = end.seat();
        }
        TurnModel[] models = new TurnModel[count];
        int[] scores = new int[count];
        int[] leastBanks = new int[count];
        int leader = -1;
        for (int i = 0; i < count; i++) {
            models[i] = model.ofSeat(seats[i]);
            scores[i] = model.units(state.score(seats[i]));
            leastBanks[i] =
                    model.units(state.rules().leastBank(state.score(seats[i]),
                            state.hasOpened(seats[i])));
            leader = seats[i] == end.winner() ? i : leader;
        }
        double[] shares = new LastRound(models, scores, leastBanks)
                .shares(model.units(state.score(end.winner())), leader);
        double[] chances = new double[seats.length];
        chances[end.winner()] = shares[count];
        for (int i = 0; i < count; i++) {
            chances[seats[i]] += shares[i];
        }
        return chances;
    }

    /**
     * Returns each player's chance and, after those, the chance that the best
     * total holds. Each in turn takes their share of what is left as if those
     * before had busted.
     *
     * @param leader which of the players has that total, or -1
     */
    double[] shares(int best, int leader) {
        double[] shares = new double[scores.length + 1];
        shares[scores.length] = leader < 0 ? holds(best, 0) : 0;
        double left = 1 - shares[scores.length];
        for (int i = 0; i < scores.length; i++) {
            double beaten = i <= leader ? 1 : 1 - holds(best, i);
            shares[i] = i == scores.length - 1 || beaten == 0 ? left
                    : left * Math.min(1, wins(i, best, i == leader) / beaten);
            left -= shares[i];
        }
        return shares;
    }

    private double holds(int total, int from) {
        double chance = 1;
        for (int i = from; i < scores.length; i++) {
            chance *= models[i].holds(total, scores[i], leastBanks[i]);
        }
        return chance;
    }

    /**
     * Best play lies between aiming at one total and getting no more, and
     * having the best chance of every total at once.
     */
    private double wins(int player, int best, boolean leads) {
        TurnModel model = models[player];
        double afterBust = leads ? holds(best, player + 1) : 0;
        int need = Math.max(best + 1 - scores[player], leastBanks[player]);
        double rare = RARE * model.reach(need);
        double aiming = 0;
        double atOnce = 0;
        double before = 0;
        for (int total = need;
                total < need + model.tableRows() && model.reach(total) > rare;
                total++) {
            double gain = holds(scores[player] + total, player + 1) - afterBust;
            aiming = Math.max(aiming, model.reach(total) * gain);
            atOnce += model.reach(total) * (gain - before);
            before = gain;
        }
        return afterBust + (aiming + atOnce) / 2;
    }
}
