package dev.dice.app.advice;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.core.GameState;
import java.util.ArrayList;
import java.util.List;

/**
 * The best move, and the best few in words.
 *
 * @param best the move to choose
 * @param lines a line for each move, best first
 * @param <M> the game's move
 */
public record Hint<M>(M best, List<String> lines) {
    /** Ranks the moves that are due, which is slow work. */
    public static <S extends GameState<S, M>, M> Hint<M>
            of(Advisor<S, M> advisor, S state, int most) {
        List<RatedMove<M>> ranked = advisor.rank(state);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.min(most, ranked.size()); i++) {
            lines.add(AdviceWords.rated(state, ranked.get(i),
                    advisor.isExact(state)));
        }
        return new Hint<>(ranked.get(0).move(), lines);
    }
}
