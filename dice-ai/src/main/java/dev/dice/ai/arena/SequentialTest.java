package dev.dice.ai.arena;

import java.util.ArrayList;
import java.util.List;

/**
 * Tells when two players' wins make a {@link Verdict} clear, however often it
 * is asked.
 *
 * <p>
 * Each claim needs odds of 40 to 1 against the nearest share of wins that would
 * make it false. By Ville's inequality, such a likelihood ratio ever reaches 40
 * in at most one run of 40, and no share makes more than two claims false.
 * After an even number of games that holds with any advantage of the first seat
 * too, since two games with unequal chances vary less than two with their mean.
 */
final class SequentialTest {
    /** It is asked after every so many games: an even number. */
    static final int GAMES_PER_LOOK = 20;

    private static final double EVEN = 0.5;
    private static final double LEAST_MARGIN = 0.001;
    private static final double MOST_MARGIN = 0.25;
    private static final double ODDS_NEEDED = 40;

    private final double margin;

    /**
     * The leads over an even share that a stronger player may have. They double
     * from half the margin, so a wide gap shows soon and every run ends.
     */
    private final List<Double> leads = new ArrayList<>();

    SequentialTest(double margin) {
        if (!(margin >= LEAST_MARGIN && margin <= MOST_MARGIN)) {
            throw new IllegalArgumentException("A margin is 0.1 to 25 points "
                    + "of win rate, which is a share of 0.001 to 0.25.");
        }
        this.margin = margin;
        for (double lead = margin / 2; lead < EVEN; lead *= 2) {
            leads.add(lead);
        }
    }

    /** By so many games, every result has a verdict. */
    long mostGames() {
        double games = (2 * Math.log(ODDS_NEEDED * leads.size())
                + Math.log(ODDS_NEEDED)) / (margin * margin);
        return (long) Math.ceil(games / GAMES_PER_LOOK) * GAMES_PER_LOOK;
    }

    /** An unfinished game counts as half a win for each. */
    Verdict verdict(long firstWins, long secondWins, long games) {
        if (games % 2 != 0) {
            return Verdict.UNDECIDED;
        }
        double first = (games + firstWins - secondWins) * EVEN;
        double second = games - first;
        if (oddsOfALead(first, second) >= ODDS_NEEDED) {
            return Verdict.FIRST_STRONGER;
        } else if (oddsOfALead(second, first) >= ODDS_NEEDED) {
            return Verdict.SECOND_STRONGER;
        }
        // The margin is ruled out for the one who leads, so for both.
        return odds(margin, Math.max(first, second), Math.min(first, second))
                <= 1 / ODDS_NEEDED ? Verdict.WITHIN_MARGIN : Verdict.UNDECIDED;
    }

    private double oddsOfALead(double wins, double losses) {
        if (wins <= losses) {
            return 0;
        }
        double sum = 0;
        for (double lead : leads) {
            sum += odds(lead, wins, losses);
        }
        return sum / leads.size();
    }

    /** How much likelier a lead makes these results than an even share does. */
    private static double odds(double lead, double wins, double losses) {
        // StrictMath, so that a seed stops at the same game on every JVM.
        return StrictMath.exp(wins * StrictMath.log1p(2 * lead)
                + losses * StrictMath.log1p(-(2 * lead)));
    }
}
