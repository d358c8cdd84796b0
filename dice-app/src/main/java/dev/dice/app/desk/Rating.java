package dev.dice.app.desk;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.WinChances;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.games.Games;
import dev.dice.core.GameState;
import dev.dice.core.text.Text;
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
record Rating<S, M>(List<Option<S, M>> options, String outlook) {
    /**
     * Room for every move of Greed, and the likely picks of A New Dice
     * Game.
     */
    private static final int MOST_MOVES = 30;

    /** Rates the moves that are due by their chance to win. */
    static <S extends GameState<S, M>, M> Rating<S, M> of(DeskParts<S, M> parts,
            Advisor<S, M> advisor, S state) {
        boolean exact = advisor.isExact(state);
        List<RatedMove<M>> rated = advisor.rank(state);
        List<Option<S, M>> options = new ArrayList<>();
        for (RatedMove<M> one : rated.subList(0,
                Math.min(MOST_MOVES, rated.size()))) {
            options.add(option(parts, state, one.move(),
                    AdviceWords.chanceAfter(state, one, exact) + " to win"));
        }
        double chance = state.seat() == DeskWords.USER && !rated.isEmpty()
                ? rated.get(0).winChance()
                : WinChances.of(advisor, state).get(DeskWords.USER);
        return new Rating<>(options,
                "Your chance: " + AdviceWords.chance(chance, exact)
                        + (exact ? " (exact)" : " (estimate)"));
    }

    /** Lists a move with what it is worth, and its risk of a bust. */
    static <S extends GameState<S, M>, M> Option<S, M>
            option(DeskParts<S, M> parts, S state, M move, String worth) {
        return new Option<>(move, parts.play(state, move),
                parts.moveLabel(state, move),
                new DeskView.Move(
                        Text.capitalise(AdviceWords.move(state, move)),
                        odds(worth, Games.parts(state.rules()).bustChance(state,
                                move))));
    }

    /** Takes a negative risk where no roll follows. */
    static String odds(String worth, double bust) {
        return worth + (bust < 0 ? ""
                : ", " + AdviceWords.percent(bust) + " to bust");
    }
}
