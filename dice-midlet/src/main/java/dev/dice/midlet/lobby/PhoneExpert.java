package dev.dice.midlet.lobby;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.turn.CompactTable;
import dev.dice.ai.greed.turn.Duel;
import dev.dice.ai.greed.turn.GreedAdvisor;
import dev.dice.ai.greed.turn.TurnModel;
import dev.dice.ai.table.Seating;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.io.DataInputStream;
import java.io.IOException;

/**
 * The phone's {@code expert} and source of hints: the table in the jar where it
 * applies, and estimates elsewhere.
 */
public final class PhoneExpert implements GreedProvider {
    private static final int CACHE_BYTES = 64_000;

    private GreedRules builtFor;
    private GreedAdvisor advisor;

    @Override
    public String id() {
        return Seating.EXPERT;
    }

    /**
     * The advisor is built at the first decision, which is off the event
     * thread.
     */
    @Override
    public Strategy<GreedState, GreedMove> create(GreedRules rules) {
        return (state, chance) -> advisor(rules).choose(state, chance);
    }

    /**
     * Returns the advisor for some rules, which takes a moment when they
     * change.
     */
    public synchronized Advisor<GreedState, GreedMove>
            advisor(GreedRules rules) {
        if (!rules.equals(builtFor)) {
            TurnModel model = new TurnModel(rules);
            advisor = new GreedAdvisor(model,
                    CompactTable.covers(rules) ? load(model) : null,
                    CACHE_BYTES);
            builtFor = rules;
        }
        return advisor;
    }

    private Duel load(TurnModel model) {
        try {
            DataInputStream in = new DataInputStream(getClass()
                    .getResourceAsStream("/" + CompactTable.RESOURCE));
            Duel duel = CompactTable.read(in, model);
            in.close();
            return duel;
        } catch (IOException e) {
            // Estimates will do.
            return null;
        }
    }
}
