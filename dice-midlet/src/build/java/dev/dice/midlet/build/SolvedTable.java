package dev.dice.midlet.build;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.CompactWinTable;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.jvm.ThreadWorkers;
import dev.dice.ai.jvm.Threads;
import dev.dice.core.greed.Preset;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * Solves the default game for the phone, so that no table is ever
 * committed.
 */
final class SolvedTable {
    private SolvedTable() {
    }

    static byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ThreadWorkers workers = new ThreadWorkers(Threads.cores())) {
            CompactWinTable.write(GreedSolver.solve(
                    new TurnModel(Preset.GREED.rules()), workers, share -> {
                    }), new DataOutputStream(bytes));
        }
        return bytes.toByteArray();
    }
}
