package dev.dice.app.review;

import dev.dice.app.advice.Judge;
import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.app.games.Games;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.OfferingState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Grades a game that one player played alone. There is no chance to win, so
 * luck and skill are counted in points.
 */
final class SoloReview<S extends GameState<S, M>, M>
        implements DeclarationListener<S, M> {

    /**
     * One turn.
     *
     * @param expected what it banks on average, played as well as can be
     * @param luck what the dice added to that
     * @param lost what the choices gave away
     * @param score the player's score after it
     */
    record GradedTurn(double expected, double luck, double lost, int score) {
    }

    private final Judge<S, M> judge;
    private final String name;
    private final List<GradedTurn> turns = new ArrayList<>();
    private final List<CostlyChoice<S, M>> costlyChoices = new ArrayList<>();
    private double expected;
    private double lostInTurn;

    private SoloReview(GameRecord<S, M> record) {
        judge = new Judge<>(Games.parts(record.rules())
                .soloMeasure(record.rules()).orElseThrow());
        name = record.seats().get(0).name();
    }

    static boolean suits(GameRecord<?, ?> record) {
        return record.seats().size() == 1;
    }

    static <S extends GameState<S, M>, M> SoloReview<S, M>
            of(GameRecord<S, M> record) {
        SoloReview<S, M> review = new SoloReview<>(record);
        record.replay(review);
        if (!record.state().isBetweenTurns()) {
            review.endTurn(review.worth(record.state()), record.state());
        }
        review.costlyChoices
                .sort(Comparator.comparingDouble(choice -> -choice.lost()));
        return review;
    }

    private double worth(S state) {
        return state.phase() == Phase.MOVE ? judge.rank(state).get(0).worth()
                : judge.measure().beforeRoll(state);
    }

    @Override
    public void onDeclaration(Declaration<S, M> declaration) {
        if (declaration.fact() instanceof Fact.TookOver) {
            expected = grade(declaration.before(), Decision.answer(true));
        }
    }

    @Override
    public void on(Event<S, M> event) {
        S before = event.before();
        if (!event.isRoll()) {
            grade(before, Decision.of(event.move()));
        } else if (before instanceof OfferingState<?> offering
                && offering.offer().isPresent()) {
            expected = grade(before, Decision.answer(false));
        } else if (before.isBetweenTurns()) {
            expected = worth(before);
        }
        if (event.after().isBetweenTurns()) {
            endTurn(event.isRoll() ? 0
                    : event.after().score(0) - before.score(0), event.after());
        }
    }

    /** Returns what the best decision is worth. */
    private double grade(S state, Decision<M> played) {
        Measure.Rated<M> best = judge.rank(state).get(0);
        double lost =
                Math.max(0, best.worth() - judge.rate(state, played).worth());
        lostInTurn += lost;
        if (lost >= 1) {
            costlyChoices.add(new CostlyChoice<>(turns.size() + 1L, state,
                    played, best.decision(), lost));
        }
        return best.worth();
    }

    private void endTurn(double banked, S after) {
        turns.add(new GradedTurn(expected, banked - expected + lostInTurn,
                lostInTurn, after.score(0)));
        lostInTurn = 0;
    }

    /** With one that is still under way. */
    List<GradedTurn> turns() {
        return turns;
    }

    /** The costliest first. */
    List<CostlyChoice<S, M>> costlyChoices() {
        return costlyChoices;
    }

    double luck() {
        return turns.stream().mapToDouble(GradedTurn::luck).sum();
    }

    double lost() {
        return turns.stream().mapToDouble(GradedTurn::lost).sum();
    }

    String summary() {
        return Verdict.named(name, Verdict.inPoints(luck(), lost()));
    }
}
