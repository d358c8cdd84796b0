package dev.dice.ai.arena;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.DecisionGrader;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.GameState;

/**
 * Grades one game of a run as it is played, and lets its worker tell the
 * advisor's time and failures from a strategy's.
 */
final class GameGrader<S extends GameState<S, M>, M>
        implements DeclarationListener<S, M> {
    private final Grades grades;
    private final DecisionGrader<S, M> decisions;
    private volatile boolean busy;

    GameGrader(Advisor<S, M> advisor, SeatRotation rotation, long game) {
        grades = new Grades(rotation.players());
        decisions = new DecisionGrader<>(advisor,
                decision -> grades.decided(
                        rotation.playerAt(decision.state().seat(), game),
                        decision, advisor.isExact(decision.state())));
    }

    @Override
    public void on(Event<S, M> event) {
        busy = true;
        decisions.on(event);
        busy = false;
    }

    @Override
    public void onDeclaration(Declaration<S, M> declaration) {
        busy = true;
        decisions.onDeclaration(declaration);
        busy = false;
    }

    /** Whether the advisor is at work, or has thrown. */
    boolean isBusy() {
        return busy;
    }

    Grades finish() {
        return grades.finish();
    }
}
