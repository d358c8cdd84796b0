package dev.dice.cli.command;

import dev.dice.core.text.Text;
import picocli.CommandLine.Option;

/** The options that tell more than a fixed number of wins would. */
final class ArenaJudging {
    private static final double PERCENT = 100;
    private static final double LEAST_POINTS = 0.1;
    private static final double MOST_POINTS = 25;

    @Option(names = "--grade",
            description = "Say what each player gives away against perfect "
                    + "play, and where. One player alone meets expert.")
    private boolean grade;
    @Option(names = "--until-clear",
            description = "Stop once it is clear which of two is stronger, or "
                    + "that they are within the margin.")
    private boolean untilClear;
    @Option(names = "--margin", paramLabel = "POINTS",
            description = "That margin, around a win rate of 50%% (1).")
    private String margin;

    boolean grades() {
        return grade;
    }

    boolean runsUntilClear() {
        return untilClear;
    }

    /** Refuses what does not fit, before any slow work. */
    void check(int players) {
        if (margin != null && !untilClear) {
            throw new IllegalArgumentException("--margin needs --until-clear.");
        } else if (untilClear && players != 2) {
            throw new IllegalArgumentException(
                    "--until-clear compares two players, not " + players + ".");
        }
        margin();
    }

    /** As a share of the games. */
    double margin() {
        String text = margin == null ? "1"
                : Text.plainSpaces(margin).replaceFirst("% *$", "").strip();
        double points =
                text.matches("\\d*\\.?\\d+") ? Double.parseDouble(text) : 0;
        if (points < LEAST_POINTS || points > MOST_POINTS) {
            throw new IllegalArgumentException("--margin takes 0.1 to 25 "
                    + "points of win rate, not " + Text.quote(text) + ".");
        }
        return points / PERCENT;
    }
}
