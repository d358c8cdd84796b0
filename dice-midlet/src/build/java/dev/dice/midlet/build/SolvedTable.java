package dev.dice.midlet.build;

import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.greed.turn.CompactTable;
import dev.dice.ai.greed.turn.TurnModel;
import dev.dice.ai.work.Crew;
import dev.dice.core.greed.Preset;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * Solves the default game for the phone, so that no table is ever committed.
 */
final class SolvedTable {
    private SolvedTable() {
    }

    static byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Crew crew = new Crew(Crew.cores())) {
            CompactTable.write(GreedSolver
                    .solve(new TurnModel(Preset.GREED.rules()), crew, share -> {
                    }), new DataOutputStream(bytes));
        }
        return bytes.toByteArray();
    }
}
