package dev.dice.app.greed;

import dev.dice.ai.greed.PointAdvice;
import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Judges the decisions of one who plays alone by the points that the turn
 * banks on average.
 */
final class PointMeasure implements Measure<GreedState, GreedMove> {

    /**
     * The tutor lets a decision give away one part in so many of an average
     * turn.
     */
    private static final int TOLERATED_PARTS = 20;

    private static final double ROUNDING = 0.5;

    private final PointAdvice advice;
    private final double tolerance;

    PointMeasure(GreedRules rules) {
        advice = PointAdvice.of(rules);
        tolerance = advice.expectedPoints(rules.start(1)) / TOLERATED_PARTS;
    }

    @Override
    public List<Rated<GreedMove>> rankMoves(GreedState state) {
        List<Rated<GreedMove>> ranked = new ArrayList<>();
        for (PointAdvice.Rated rated : advice.rank(state)) {
            ranked.add(new Rated<>(Decision.of(rated.move()), rated.points()));
        }
        return ranked;
    }

    @Override
    public double afterMove(GreedState state, GreedMove move) {
        return move.banks() ? state.turn().pointsWith(move.keep())
                : advice.expectedPoints(state.play(move));
    }

    @Override
    public double beforeRoll(GreedState state) {
        return advice.expectedPoints(state);
    }

    @Override
    public double tolerance() {
        return tolerance;
    }

    @Override
    public String figure(GreedState state, Rated<GreedMove> rated) {
        return Text.number((long) (rated.worth()
                + (rated.worth() < 0 ? -ROUNDING : ROUNDING)));
    }

    @Override
    public String unit(Decision<GreedMove> decision) {
        return !decision.isAnswer() && decision.move().banks() ? "points"
                : "points on average";
    }
}
