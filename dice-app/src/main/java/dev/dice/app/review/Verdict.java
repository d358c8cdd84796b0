package dev.dice.app.review;

import dev.dice.app.text.Columns;
import dev.dice.core.text.Text;

/** Luck and skill in everyday words. */
final class Verdict {
    /** Rolls that moved the chance to win by less than this were average. */
    private static final double LUCKY = 0.1;
    private static final double VERY_LUCKY = 0.4;

    private Verdict() {
    }

    /**
     * Sums up a player's whole game in one line, shortening the name to
     * fit.
     */
    static String line(String name, double luck, double lost, boolean exact) {
        return named(name, words(luck, lost, exact));
    }

    static String named(String name, String words) {
        String verdict = ": " + words;
        return Columns.shorten(name, ReviewText.WIDTH - verdict.length())
                + verdict;
    }

    static String words(double luck, double lost, boolean exact) {
        return dice(luck) + "; " + choices(lost, exact) + ".";
    }

    /** Says what rolls and choices did to the score of one who plays alone. */
    static String inPoints(double luck, double lost) {
        return (Math.round(luck) == 0 ? "average dice"
                : (luck > 0 ? "good dice added " : "bad dice cost ")
                        + Figures.points(luck))
                + (Math.round(lost) == 0 ? "; no mistakes."
                        : "; choices cost " + Figures.points(lost) + ".");
    }

    private static String dice(double luck) {
        if (Math.abs(luck) < LUCKY) {
            return "average dice";
        }
        return (Math.abs(luck) < VERY_LUCKY ? "" : "very ")
                + (luck > 0 ? "lucky" : "unlucky") + " dice";
    }

    private static String choices(double lost, boolean exact) {
        if (!Figures.shows(lost)) {
            return exact ? "no mistakes" : "no mistakes found";
        }
        long percent = Figures.wholePercent(lost);
        return "choices cost "
                + (percent == 0 ? "under 1"
                        : (exact ? "" : "about ") + Text.number(percent))
                + "% of the chance to win";
    }

    /** Says in figures what rolls and choices did to a chance to win. */
    static String figures(double luck, double lost) {
        return (!Figures.shows(luck) ? "The dice changed nothing"
                : (luck > 0 ? "Good dice added " : "Bad dice cost ")
                        + Figures.change(luck))
                + (Figures.shows(lost)
                        ? "; choices cost " + Figures.change(lost) : "")
                + ".";
    }
}
