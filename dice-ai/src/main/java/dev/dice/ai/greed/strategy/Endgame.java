package dev.dice.ai.greed.strategy;

import dev.dice.core.Phase;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;

/** What every built-in player does alike near the end of a game. */
public final class Endgame {
    private Endgame() {
    }

    /** Returns the bank that ends the game as its winner, or null. */
    public static GreedMove winningBank(GreedState state) {
        // No bank is richer than the best keep.
        Turn turn = state.turn();
        return state.score(state.seat()) + turn.pointsWith(turn.bestKeep())
                < state.rules().target() && !state.isFinalRound() ? null
                        : bankIfItWins(state);
    }

    private static GreedMove bankIfItWins(GreedState state) {
        Keep keep = state.bestBank().orElse(null);
        // Alone, every last bank wins, and only its size matters.
        if (keep == null || state.players() == 1) {
            return null;
        }
        GreedState after = state.play(keep.andBank());
        return after.phase() == Phase.OVER && after.winner() == state.seat()
                ? keep.andBank() : null;
    }

    /**
     * Returns the least turn total that may be banked and, on a last turn,
     * does not lose.
     */
    public static int leastUsefulBank(GreedState state) {
        int toLead = state.isFinalRound() ? state.bestOpponentScore()
                - state.score(state.seat()) + state.rules().pointStep() : 0;
        return Math.max(state.leastBank(), toLead);
    }
}
