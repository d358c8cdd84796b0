package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Challenger;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.GreedState;
import java.util.List;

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

    private final List<Challenger> players;

    /** Takes those still to play, in order. */
    LastRound(List<Challenger> players) {
        this.players = players;
    }

    /**
     * Returns every seat's chance at the start of a last turn, in a game that
     * nobody has left.
     */
    static double[] chances(TurnModel model, GreedState state) {
        List<Challenger> players = Challenger.from(model, state);
        int winner = Challenger.winnerIfAllBust(state);
        double[] chances = new double[state.players()];
        int place = (winner - state.seat() + chances.length) % chances.length;
        double[] shares = new LastRound(players).shares(
                model.units(state.score(winner)),
                place < players.size() ? place : -1);
        chances[winner] = shares[players.size()];
        for (int i = 0; i < players.size(); i++) {
            chances[(state.seat() + i) % chances.length] += shares[i];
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
        int count = players.size();
        double[] shares = new double[count + 1];
        shares[count] = leader < 0 ? holds(best, 0) : 0;
        double left = 1 - shares[count];
        for (int i = 0; i < count; i++) {
            double beaten = i <= leader ? 1 : 1 - holds(best, i);
            shares[i] = i == count - 1 || beaten == 0 ? left
                    : left * Math.min(1, wins(i, best, i == leader) / beaten);
            left -= shares[i];
        }
        return shares;
    }

    private double holds(int total, int from) {
        double chance = 1;
        for (int i = from; i < players.size(); i++) {
            chance *= players.get(i).fails(total);
        }
        return chance;
    }

    /**
     * Best play lies between aiming at one total and getting no more, and
     * having the best chance of every total at once.
     */
    private double wins(int player, int best, boolean leads) {
        Challenger own = players.get(player);
        TurnModel model = own.model();
        double afterBust = leads ? holds(best, player + 1) : 0;
        int need = own.needs(best);
        double rare = RARE * model.reach(need);
        double aiming = 0;
        double atOnce = 0;
        double before = 0;
        for (int total = need;
                total < need + model.tableRows() && model.reach(total) > rare;
                total++) {
            double gain = holds(own.score() + total, player + 1) - afterBust;
            aiming = Math.max(aiming, model.reach(total) * gain);
            atOnce += model.reach(total) * (gain - before);
            before = gain;
        }
        return afterBust + (aiming + atOnce) / 2;
    }
}
