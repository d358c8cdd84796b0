package dev.dice.app.review;

import dev.dice.ai.review.Mistake;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.board.Decision;
import dev.dice.app.games.Games;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.ReviewReport;
import dev.dice.core.GameState;
import java.util.List;

/**
 * A costly move or answer to an offer, whether its cost is a chance or points.
 *
 * @param turn its turn, from 1
 * @param state what the player faced
 * @param played what they decided
 * @param better the best decision
 * @param lost the difference between the two
 */
record CostlyChoice<S extends GameState<S, M>, M>(long turn, S state,
        Decision<M> played, Decision<M> better, double lost) {

    static <S extends GameState<S, M>, M> CostlyChoice<S, M>
            of(Mistake<S, M> mistake) {
        boolean answer = mistake.isTakeover();
        return new CostlyChoice<>(mistake.turn(), mistake.state(),
                answer ? Decision.answer(mistake.tookOver())
                        : Decision.of(mistake.played()),
                answer ? Decision.answer(!mistake.tookOver())
                        : Decision.of(mistake.better()),
                mistake.lost());
    }

    String words(Decision<M> decision) {
        return AdviceWords.decision(state, decision);
    }

    ReviewReport.DrawnMistake drawn(String cost) {
        return new ReviewReport.DrawnMistake(
                "Turn " + turn + ", " + StepWords.stakes(state), cost,
                "Chose to " + words(played), dice(played),
                "Better to " + words(better), dice(better));
    }

    private List<BoardView.TableDie> dice(Decision<M> decision) {
        return decision.isAnswer() ? List.of()
                : Games.parts(state.rules()).diceAfter(state, decision.move());
    }
}
