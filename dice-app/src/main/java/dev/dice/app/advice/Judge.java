package dev.dice.app.advice;

import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.app.games.Games;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Weighs moves and the answers to an offer alike. This is slow work.
 *
 * @param measure what they are weighed by
 * @param <S> the game's state
 * @param <M> the game's move
 */
public record Judge<S extends GameState<S, M>, M>(Measure<S, M> measure) {

    /** Returns what may be decided, best first. */
    public List<Measure.Rated<M>> rank(S state) {
        if (state.phase() == Phase.MOVE) {
            return measure.rankMoves(state);
        }
        Measure.Rated<M> take = rate(state, Decision.answer(true));
        Measure.Rated<M> fresh = rate(state, Decision.answer(false));
        List<Measure.Rated<M>> ranked = new ArrayList<>();
        ranked.add(take.worth() > fresh.worth() ? take : fresh);
        ranked.add(take.worth() > fresh.worth() ? fresh : take);
        return ranked;
    }

    /** Weighs one legal decision. */
    public Measure.Rated<M> rate(S state, Decision<M> decision) {
        return new Measure.Rated<>(decision,
                decision.isAnswer()
                        ? measure.beforeRoll(Games.parts(state.rules())
                                .afterAnswer(state, decision.takesOver()))
                        : measure.afterMove(state, decision.move()));
    }

    /** Returns the tutor's objection to a legal decision, if it has one. */
    public Optional<String> objection(S state, Decision<M> decision) {
        Measure.Rated<M> best = rank(state).get(0);
        Measure.Rated<M> chosen = rate(state, decision);
        if (best.worth() - chosen.worth() <= measure.tolerance()) {
            return Optional.empty();
        }
        return Optional.of("Tutor: better to "
                + AdviceWords.decision(state, best.decision()) + ", for "
                + worth(state, best) + " instead of "
                + measure.figure(state, chosen) + ".");
    }

    /** Writes what a decision is worth, such as "54.2% to win". */
    public String worth(S state, Measure.Rated<M> rated) {
        return measure.figure(state, rated) + " "
                + measure.unit(rated.decision());
    }
}
