package dev.dice.ai.greed.estimate;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.advisor.GreedAdvisor;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.stream.IntStream;

/**
 * Plays positions out with one advisor in every seat, where no truth is
 * known.
 */
public final class PlayOuts {
    private PlayOuts() {
    }

    /**
     * Returns each seat's share of some games. The same games have the same
     * dice, turn by turn.
     */
    public static double[] shares(Advisor<GreedState, GreedMove> advisor,
            GreedState start, int games) {
        double[] shares = new double[start.players()];
        IntStream.range(0, games).parallel()
                .map(seed -> winner(advisor, start, seed))
                .forEachOrdered(seat -> shares[seat] += 1.0 / games);
        return shares;
    }

    private static int winner(Advisor<GreedState, GreedMove> advisor,
            GreedState start, int seed) {
        GreedState state = start;
        for (int turn = 0; state.phase() != Phase.OVER; turn++) {
            Chance dice = new SplitMix64(SplitMix64.derive(seed, turn));
            do {
                state = step(advisor, state, dice);
            } while (state.phase() != Phase.OVER && !state.isBetweenTurns());
        }
        return state.winner();
    }

    /** Returns the state after the next roll, move or takeover. */
    public static GreedState step(Advisor<GreedState, GreedMove> advisor,
            GreedState state, Chance dice) {
        if (state.phase() == Phase.MOVE) {
            return state.play(advisor.choose(state, dice));
        } else if (state.offer().isPresent()
                && ((GreedAdvisor) advisor).takesOver(state, dice)) {
            return state.takeOver();
        }
        return state.roll(Dice.roll(state.diceToRoll(), state.die(), dice));
    }
}
