package dev.dice.app.advice;

import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.core.GameState;
import java.util.Optional;

/** Judges a decision before it is made. */
public final class Tutor {

    private Tutor() {
    }

    /**
     * Returns the tutor's objection to a legal decision, if it has one. This
     * is slow work.
     */
    public static <S extends GameState<S, M>, M> Optional<String>
            objection(Judge<S, M> judge, S state, Decision<M> decision) {
        Measure<S, M> measure = judge.measure();
        Measure.Rated<M> best = judge.rank(state).get(0);
        Measure.Rated<M> chosen = judge.rate(state, decision);
        if (best.worth() - chosen.worth() <= measure.tolerance()) {
            return Optional.empty();
        }
        return Optional.of("Tutor: better to "
                + AdviceWords.decision(state, best.decision()) + ", for "
                + judge.worth(state, best)
                + " instead of " + measure.figure(state, chosen) + ".");
    }
}
