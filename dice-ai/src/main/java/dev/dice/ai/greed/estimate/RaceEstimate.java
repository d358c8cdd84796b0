package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.estimate.NormalOdds;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnScoreOdds;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedState;

/**
 * Estimates a game as a race in which each player runs alone, and the first to
 * need no more turns wins.
 *
 * <p>
 * Near the target it uses the distribution of the turns that each still needs;
 * far from it, the normal curve that those distributions tend to.
 */
public final class RaceEstimate {
    private static final int MAX_DISTANCE = 240;
    private static final int MAX_TURNS = 90;

    /** The table covers as much distance as this many average turns. */
    private static final int TURNS_COVERED = 50;
    private static final double NEGLIGIBLE = 1e-5;

    /**
     * Leaving out this share of a chance keeps it well within the advisor's
     * tolerance.
     */
    private static final double UNNOTICED_SHARE = 1e-12;

    private static final int DISTANCES_PER_REPORT = 20;
    private static final int PERCENT = 100;

    private final TurnModel model;
    private final double bustChance;
    private final double mean;

    /** The variance that each unit of distance adds. */
    private final double spread;

    /** By distance, then turns: the chance of not having finished. */
    private final double[][] unfinished;

    /** Works out the turns that each distance takes. */
    public RaceEstimate(TurnModel model, BuildProgress progress) {
        this.model = model;
        double[] scores = TurnScoreOdds.of(model);
        double sum = 0;
        double squares = 0;
        for (int total = 1; total < scores.length; total++) {
            sum += scores[total] * total;
            squares += scores[total] * total * total;
        }
        bustChance = scores[0];
        mean = Math.max(NEGLIGIBLE, sum);
        spread = Math.max(NEGLIGIBLE, squares / mean - mean);
        unfinished =
                new double[(int) Math.min(MAX_DISTANCE, TURNS_COVERED * mean)
                        + 1][MAX_TURNS + 1];
        for (int distance = 1; distance < unfinished.length; distance++) {
            fill(distance, scores);
            if (distance % DISTANCES_PER_REPORT == 0) {
                // The work for a distance grows with it.
                progress.report(PERCENT * distance * distance
                        / (unfinished.length * unfinished.length));
            }
        }
    }

    /**
     * Each turn is either an ordinary one or goes for the finish, whichever
     * serves better.
     */
    private void fill(int distance, double[] scores) {
        double[] row = unfinished[distance];
        int end = Math.min(distance, scores.length);
        for (int total = 1; total < end; total++) {
            if (scores[total] > NEGLIGIBLE) {
                addTurn(row, scores[total], unfinished[distance - total]);
            }
        }
        row[0] = 1;
        double miss =
                1 - model.reach(Math.max(distance, model.leastBank(true)));
        for (int turns = 1; turns <= MAX_TURNS; turns++) {
            row[turns] = Math.min(row[turns] + bustChance * row[turns - 1],
                    miss * row[turns - 1]);
        }
    }

    /**
     * Adds the races whose first turn leads, with some chance, to a nearer
     * distance.
     */
    private static void addTurn(double[] row, double chance, double[] nearer) {
        int turns = 0;
        while (turns < MAX_TURNS) {
            double part = chance * nearer[turns++];
            if (part <= NEGLIGIBLE * NEGLIGIBLE) {
                return;
            }
            row[turns] += part;
        }
    }

    /**
     * Returns where the race ends. A final round moves the line by an average
     * turn, which is what the others get to answer with.
     */
    int finishLine() {
        return model.target()
                + (model.rules().ending() != Ending.IMMEDIATE ? (int) mean : 0);
    }

    /**
     * Returns a seat's distance from that line, lengthened by an opening still
     * to make and by the penalty that its busts threaten.
     */
    double distance(GreedState state, int seat, int busts) {
        double distance = finishLine() - model.units(state.score(seat));
        int opening = model.leastBank(false);
        if (!state.hasOpened(seat) && opening > model.leastBank(true)) {
            distance +=
                    Math.max(0, mean / model.reach(opening) - opening - mean);
        }
        double penalty = model.units(state.score(seat)
                - state.rules().afterThirdBust(state.score(seat)));
        for (int more = busts; more <= 2; more++) {
            penalty *= bustChance;
        }
        return distance + (busts == 0 ? 0 : penalty);
    }

    /**
     * Returns the odds against keeping a lead, when each side has so many
     * turns left.
     */
    double oddsAgainst(int lead, int ownTurns, int otherTurns) {
        return NormalOdds.oddsAgainst(lead + (ownTurns - otherTurns) * mean,
                (ownTurns + otherTurns) * mean * spread);
    }

    /**
     * Returns the chances of a player who has just finished a turn, against
     * opponents at these distances.
     */
    Opponents against(double[] opponents, double own) {
        return new Opponents(opponents, own);
    }

    /**
     * Past the table, extra distance is taken to cost its average number of
     * turns.
     */
    private double[] unfinishedAt(double distance) {
        int last = unfinished.length - 1;
        int whole = (int) Math.min(last, distance);
        if (whole == distance) {
            return unfinished[whole];
        }
        double[] row = new double[MAX_TURNS + 1];
        double delay = Math.min(MAX_TURNS, (distance - whole) / mean);
        for (int turns = 0; turns <= MAX_TURNS; turns++) {
            double at = Math.max(0, turns - delay);
            row[turns] = whole < last
                    ? blend(unfinished[whole][turns],
                            unfinished[whole + 1][turns], distance - whole)
                    : blend(unfinished[last][(int) at],
                            unfinished[last][Math.min(MAX_TURNS, (int) at + 1)],
                            at - (int) at);
        }
        return row;
    }

    private static double blend(double one, double other, double share) {
        return one + (other - one) * share;
    }

    /**
     * The opponents during one turn. Its method is chosen once, so that values
     * within the turn compare fairly.
     */
    final class Opponents {
        private final double[] opponents;

        /**
         * By turns: the chance that no opponent has finished; null when all
         * are far off.
         */
        private double[] open;

        /**
         * By whole turns of delay past the table: the chance, or 0 until it is
         * needed.
         */
        private final double[] delayed = new double[MAX_TURNS + 2];

        private Opponents(double[] opponents, double own) {
            this.opponents = opponents;
            double nearest = own;
            for (double distance : opponents) {
                nearest = Math.min(nearest, distance);
            }
            if (nearest > unfinished.length - 1) {
                return;
            }
            open = new double[MAX_TURNS + 1];
            for (int i = 0; i < opponents.length; i++) {
                double[] row = unfinishedAt(opponents[i]);
                for (int turns = 0; turns <= MAX_TURNS; turns++) {
                    open[turns] =
                            i == 0 ? row[turns] : open[turns] * row[turns];
                }
            }
        }

        double chance(double distance) {
            if (open == null) {
                double odds = 0;
                // Moving first is worth half a turn.
                for (double other : opponents) {
                    odds += NormalOdds.oddsAgainst(other - distance - mean / 2,
                            (other + distance) * spread);
                }
                return 1 / (1 + odds);
            }
            int last = unfinished.length - 1;
            if (distance > last) {
                double delay = Math.min(MAX_TURNS, (distance - last) / mean);
                int whole = (int) delay;
                return blend(afterDelay(whole), afterDelay(whole + 1),
                        delay - whole);
            }
            int whole = (int) distance;
            double chance = wins(unfinished[whole], 0);
            return whole == distance ? chance : blend(chance,
                    wins(unfinished[whole + 1], 0), distance - whole);
        }

        private double afterDelay(int turns) {
            if (delayed[turns] == 0) {
                delayed[turns] = wins(unfinished[unfinished.length - 1],
                        Math.min(MAX_TURNS, turns));
            }
            return delayed[turns];
        }

        /**
         * The chance of finishing first, for a player who starts some turns
         * late.
         */
        private double wins(double[] row, int delay) {
            double[] stillOpen = open;
            int end = MAX_TURNS - delay;
            double chance =
                    row[end] * stillOpen[MAX_TURNS] / (opponents.length + 1);
            double before = row[0];
            for (int turns = 1; turns <= end; turns++) {
                double inTime = stillOpen[turns + delay];
                // All later turns together can add no more than this.
                if (before * inTime <= chance * UNNOTICED_SHARE) {
                    break;
                }
                chance += (before - row[turns]) * inTime;
                before = row[turns];
            }
            return chance;
        }
    }
}
