package dev.dice.midlet.lobby;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.advisor.PhoneAdvisors;
import dev.dice.ai.table.Seating;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.io.DataInputStream;

/**
 * The phone's {@code expert} and source of hints: the table in the jar where
 * it applies, and estimates elsewhere.
 */
public final class PhoneExpert implements GreedProvider {

    private GreedRules builtFor;
    private int builtForPlayers;
    private Advisor<GreedState, GreedMove> advisor;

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
        return (state, chance) -> advisor(state).choose(state, chance);
    }

    /**
     * Returns the advisor for some rules, which takes a moment when they
     * change.
     */
    public synchronized Advisor<GreedState, GreedMove>
            advisor(GreedState state) {
        if (!state.rules().equals(builtFor)
                || state.players() != builtForPlayers) {
            // The heap has no room for two.
            advisor = null;
            builtFor = null;
            advisor = PhoneAdvisors.build(state.rules(), state.players(),
                    name -> new DataInputStream(
                            getClass().getResourceAsStream("/" + name)),
                    percent -> {
                    });
            builtFor = state.rules();
            builtForPlayers = state.players();
        }
        return advisor;
    }
}
