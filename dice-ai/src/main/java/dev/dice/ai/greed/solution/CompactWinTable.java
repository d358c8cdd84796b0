package dev.dice.ai.greed.solution;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Preset;
import java.io.DataInput;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * The solved default game in 16 bits a position, for the phone. Under the
 * default rules only the distances to the target matter, so one table serves
 * every target up to its own.
 */
public final class CompactWinTable {
    /** Where the phone build puts the table. */
    public static final String RESOURCE = "greed.table";

    private static final int SCALE = 0xffff;
    private static final double ROUND_TO_NEAREST = 0.5;

    /**
     * Rounding moves each value by under 8e-6; moves closer than a few times
     * that cannot be told apart.
     */
    private static final double TOLERANCE = 3e-5;

    private CompactWinTable() {
    }

    /** Tells whether the table holds the solution for some rules. */
    public static boolean covers(GreedRules rules) {
        GreedRules standard = Preset.GREED.rules();
        return rules.target() <= standard.target() && rules.settings()
                .with(GreedSettings.TARGET, standard.target())
                .equals(standard.settings());
    }

    /**
     * Writes each value as its difference from a guess by its neighbours,
     * which the jar compresses well. Positions near the target come first.
     */
    public static void write(double[][] chances, DataOutputStream out)
            throws IOException {
        int size = chances.length;
        int[][] values = new int[size + 1][size + 1];
        out.writeShort(size);
        for (int mine = 1; mine <= size; mine++) {
            for (int theirs = 1; theirs <= size; theirs++) {
                values[mine][theirs] =
                        (int) (chances[size - mine][size - theirs] * SCALE
                                + ROUND_TO_NEAREST);
                out.writeShort(values[mine][theirs]
                        - guess(values[mine - 1], values[mine], theirs));
            }
        }
    }

    private static int guess(int[] above, int[] row, int at) {
        return row[at - 1] + above[at] - above[at - 1];
    }

    /**
     * Reads the part of the table that a game with rules it {@link #covers}
     * needs.
     */
    public static WinTable read(DataInput in, TurnModel model)
            throws IOException {
        int size = in.readShort();
        int target = model.target();
        double[][] chances = new double[target][target];
        int[] row = new int[size + 1];
        for (int mine = 1; mine <= target; mine++) {
            int[] above = row;
            row = new int[size + 1];
            for (int theirs = 1; theirs <= size; theirs++) {
                row[theirs] =
                        (in.readShort() + guess(above, row, theirs)) & SCALE;
                if (theirs <= target) {
                    chances[target - mine][target - theirs] =
                            (double) row[theirs] / SCALE;
                }
            }
        }
        return new WinTable(model, new PlayerIndex(model.rules(), 0), chances,
                TOLERANCE);
    }
}
