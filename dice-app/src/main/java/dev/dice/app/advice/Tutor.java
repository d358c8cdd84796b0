package dev.dice.app.advice;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.core.GameState;
import java.util.Optional;

/** Judges a move before it is made. */
public final class Tutor {
    /**
     * The tutor objects to a move that gives away more winning chance than
     * this.
     */
    private static final double THRESHOLD = 0.01;

    private Tutor() {
    }

    /**
     * Returns the tutor's objection to a legal move, if it has one. This is
     * slow work.
     */
    public static <S extends GameState<S, M>, M> Optional<String>
            objection(Advisor<S, M> advisor, S state, M move) {
        RatedMove<M> best = advisor.rank(state).get(0);
        RatedMove<M> chosen =
                new RatedMove<>(move, advisor.winChance(state, move));
        if (best.winChance() - chosen.winChance() <= THRESHOLD) {
            return Optional.empty();
        }
        boolean exact = advisor.isExact(state);
        return Optional
                .of("Tutor: better to " + AdviceWords.move(state, best.move())
                        + ", for " + AdviceWords.chanceAfter(state, best, exact)
                        + " to win instead of "
                        + AdviceWords.chanceAfter(state, chosen, exact) + ".");
    }
}
