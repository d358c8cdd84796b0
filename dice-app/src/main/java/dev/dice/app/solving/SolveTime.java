package dev.dice.app.solving;

import dev.dice.ai.games.GameSolvers;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;

/**
 * A rough idea of the wait for a slow solve, whose work grows with the cube of
 * its table's side.
 */
public enum SolveTime {
    /** Two cores of a desktop computer. */
    JVM(25),
    /** One worker in a browser there. */
    BROWSER(200);

    /**
     * The side of the table of the preset {@code facebook}, which the times
     * were measured for.
     */
    private static final double MEASURED_SIDE = 720;

    /**
     * Where busts cost nothing, a solve is slow only for its vast turns, and
     * then takes about so many times as long.
     */
    private static final int VAST_TURNS = 4;
    private static final int FEW_SECONDS = 10;
    private static final int ABOUT_A_MINUTE = 90;
    private static final int FEW_MINUTES = 600;

    private final int measuredSeconds;

    SolveTime(int measuredSeconds) {
        this.measuredSeconds = measuredSeconds;
    }

    /**
     * Returns words such as "a few minutes"; an empty text if the game has no
     * table.
     */
    public String of(Rules<?, ?> rules, int players) {
        double scale =
                players == 2 ? GameSolvers.tableSize(rules) / MEASURED_SIDE : 0;
        double seconds = measuredSeconds
                * (rules instanceof GreedRules greed && greed.countsBusts()
                        ? scale * scale * scale : VAST_TURNS);
        if (scale == 0) {
            return "";
        } else if (seconds < ABOUT_A_MINUTE) {
            return seconds < FEW_SECONDS ? "some seconds" : "a minute or so";
        }
        return seconds < FEW_MINUTES ? "a few minutes" : "over 10 minutes";
    }
}
