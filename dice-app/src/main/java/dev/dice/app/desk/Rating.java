package dev.dice.app.desk;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.games.Games;
import dev.dice.core.GameState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What an advisor makes of a position.
 *
 * @param ranked the moves that are due, best first
 * @param moves the same in words
 * @param chance the chance of whoever plays next
 * @param exact whether the chances come from a solved game
 * @param <M> the game's move
 */
record Rating<M>(List<M> ranked, List<DeskView.Move> moves, double chance,
        boolean exact) {

    /**
     * Room for every move of Greed, and the likely picks of A New Dice
     * Game.
     */
    private static final int MOST_MOVES = 30;

    /** Rates a position, which is slow work. */
    static <S extends GameState<S, M>, M> Rating<M> of(Advisor<S, M> advisor,
            S state) {
        boolean exact = advisor.isExact(state);
        List<RatedMove<M>> rated = advisor.rank(state);
        List<M> ranked = new ArrayList<>();
        List<DeskView.Move> moves = new ArrayList<>();
        for (int i = 0; i < Math.min(MOST_MOVES, rated.size()); i++) {
            M move = rated.get(i).move();
            double bust = Games.parts(state.rules()).bustChance(state, move);
            ranked.add(move);
            moves.add(new DeskView.Move(
                    Text.capitalise(AdviceWords.move(state, move)),
                    AdviceWords.chanceAfter(state, rated.get(i), exact)
                            + " to win" + (bust < 0 ? "" : ", "
                                    + AdviceWords.percent(bust) + " to bust")));
        }
        return new Rating<>(ranked, moves, rated.isEmpty()
                ? advisor.winChance(state) : rated.get(0).winChance(), exact);
    }
}
