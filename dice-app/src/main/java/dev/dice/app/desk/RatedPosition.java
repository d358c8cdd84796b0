package dev.dice.app.desk;

import dev.dice.ai.WinChances;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.advice.Judge;
import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import java.util.ArrayList;
import java.util.List;

/**
 * What an advisor makes of a position.
 *
 * @param options what may be done, best first
 * @param outlook the user's prospects, and how sure they are
 * @param <S> the game's state
 * @param <M> the game's move
 */
record RatedPosition<S, M>(List<ListedMove<S, M>> options, String outlook) {
    /**
     * Room for every move of Greed, and the likely picks of A New Dice
     * Game.
     */
    private static final int MOST_MOVES = 30;

    /** Rates a position, which is slow work. */
    static <S extends GameState<S, M>, M> RatedPosition<S, M> of(
            DeskParts<S, M> parts, AdvisorSource<S, M> source, S state) {
        Judge<S, M> judge = source.judge();
        List<Measure.Rated<M>> ranked =
                state.phase() == Phase.MOVE || parts.turn(state).offered()
                        ? judge.rank(state) : List.of();
        List<ListedMove<S, M>> options = new ArrayList<>();
        for (int i = 0; i < Math.min(MOST_MOVES, ranked.size()); i++) {
            Decision<M> decision = ranked.get(i).decision();
            options.add(parts.option(state, decision, AdviceWords.odds(state,
                    decision, judge.worth(state, ranked.get(i)))));
        }
        if (state.players() == 1) {
            double points = ranked.isEmpty() ? judge.measure().beforeRoll(state)
                    : ranked.get(0).worth();
            return new RatedPosition<>(options,
                    "This turn: " + AdviceWords.points(points, false));
        }
        double chance = state.seat() == DeskWords.USER && !ranked.isEmpty()
                ? ranked.get(0).worth()
                : WinChances.of(source.get(), state).get(DeskWords.USER);
        boolean exact = source.get().isExact(state);
        return new RatedPosition<>(options,
                "Your chance: " + AdviceWords.chance(chance, exact)
                        + (exact ? " (exact)" : " (estimate)"));
    }
}
