package dev.dice.ai;

import dev.dice.ai.estimate.MultiplayerAdvisor;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import java.util.ArrayList;
import java.util.List;

/**
 * Every seat's chance of winning.
 *
 * <pre>{@code
 * GreedRules rules = Preset.FARKLE.rules();
 * System.out.println(WinChances.of(new Solver().estimate(rules),
 *         rules.position(2500, 4000, 0)));
 * }</pre>
 */
public final class WinChances {
    private WinChances() {
    }

    /**
     * Returns the chances by seat. They add up to 1, and that of the player to
     * move is {@link Advisor#winChance}.
     */
    public static <S extends GameState<S, M>, M> List<Double>
            of(Advisor<S, M> advisor, S state) {
        double own = advisor.winChance(state);
        double[] shared = state.players() > 2 && state.phase() != Phase.OVER
                && advisor instanceof MultiplayerAdvisor<S, M> table
                        ? table.chances(state, own) : null;
        List<Double> chances = new ArrayList<>();
        for (int seat = 0; seat < state.players(); seat++) {
            chances.add(shared != null ? shared[seat] : seat == state.seat()
                    ? own : (1 - own) / (state.players() - 1));
        }
        return List.copyOf(chances);
    }
}
