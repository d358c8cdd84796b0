package dev.dice.app.advice;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.core.GameState;
import java.util.ArrayList;
import java.util.List;

/** Judges decisions by the chance to win. */
final class ChanceMeasure<S extends GameState<S, M>, M>
        implements Measure<S, M> {

    private static final double TOLERANCE = 0.01;

    private final Advisor<S, M> advisor;

    ChanceMeasure(Advisor<S, M> advisor) {
        this.advisor = advisor;
    }

    @Override
    public List<Rated<M>> rankMoves(S state) {
        List<Rated<M>> ranked = new ArrayList<>();
        for (RatedMove<M> rated : advisor.rank(state)) {
            ranked.add(
                    new Rated<>(Decision.of(rated.move()), rated.winChance()));
        }
        return ranked;
    }

    @Override
    public double afterMove(S state, M move) {
        return advisor.winChance(state, move);
    }

    @Override
    public double beforeRoll(S state) {
        return advisor.winChance(state);
    }

    @Override
    public double tolerance() {
        return TOLERANCE;
    }

    @Override
    public String figure(S state, Rated<M> rated) {
        boolean exact = advisor.isExact(state);
        return rated.decision().isAnswer()
                ? AdviceWords.chance(rated.worth(), exact)
                : AdviceWords.chanceAfter(state,
                        new RatedMove<>(rated.decision().move(), rated.worth()),
                        exact);
    }

    @Override
    public String unit(Decision<M> decision) {
        return "to win";
    }
}
