package dev.dice.app.advice;

import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.core.GameState;
import java.util.ArrayList;
import java.util.List;

/**
 * The best decision, and the best few in words.
 *
 * @param best what to choose
 * @param lines a line for each, best first
 * @param <M> the game's move
 */
public record Hint<M>(Decision<M> best, List<String> lines) {

    /** Ranks what may be decided, which is slow work. */
    public static <S extends GameState<S, M>, M> Hint<M> of(Judge<S, M> judge,
            S state, int most) {
        List<Measure.Rated<M>> ranked = judge.rank(state);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.min(most, ranked.size()); i++) {
            lines.add(AdviceWords.hint(state, ranked.get(i).decision(),
                    judge.worth(state, ranked.get(i))));
        }
        return new Hint<>(ranked.get(0).decision(), lines);
    }
}
