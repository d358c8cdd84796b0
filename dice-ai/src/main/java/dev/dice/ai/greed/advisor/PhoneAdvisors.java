package dev.dice.ai.greed.advisor;

import dev.dice.ai.Advisor;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.estimate.EstimatedOutlook;
import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.CompactWinTable;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.io.DataInput;
import java.io.IOException;
import java.io.InputStream;

/**
 * Builds the phone's {@code expert} and source of hints: the solved table in
 * the jar where it applies, and estimates elsewhere.
 */
public final class PhoneAdvisors {
    private static final int TABLE_BYTES = 48_000;
    private static final int TIE_TABLE_BYTES = 16_000;

    // How far the build has got after each part, in percent.
    private static final int TURN_COMPILED = 35;
    private static final int ESTIMATED = 95;
    private static final int FINISHED = 100;

    /** Opens the files of the phone's jar. */
    public interface TableSource {
        /**
         * Opens a file by its name, which has no leading slash. A stream is
         * closed once it has been read.
         */
        DataInput open(String resourceName) throws IOException;
    }

    private PhoneAdvisors() {
    }

    /**
     * Returns the advisor for a game, with every table built that can be
     * before it starts. If the solved table cannot be read, it estimates.
     */
    public static Advisor<GreedState, GreedMove> build(GreedRules rules,
            int players, TableSource source, BuildProgress progress) {
        progress.report(0);
        TurnModel model = TurnModel.of(rules, Lookahead.BRIEF);
        progress.report(TURN_COMPILED);
        WinTable solved = players == 2 && CompactWinTable.covers(rules)
                ? load(model, source) : null;
        GreedAdvisor advisor = new GreedAdvisor(model, solved,
                EstimatedOutlook.forPhone(model), new TableMemory(TABLE_BYTES),
                new TableMemory(TIE_TABLE_BYTES));
        advisor.prepare(players, percent -> progress.report(TURN_COMPILED
                + percent * (ESTIMATED - TURN_COMPILED) / FINISHED));
        progress.report(FINISHED);
        return advisor;
    }

    private static WinTable load(TurnModel model, TableSource source) {
        try {
            DataInput in = source.open(CompactWinTable.RESOURCE);
            try {
                return CompactWinTable.read(in, model);
            } finally {
                if (in instanceof InputStream stream) {
                    stream.close();
                }
            }
        } catch (IOException e) {
            return null;
        }
    }
}
