package dev.dice.ai.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Listens to a replayed game, and grades each roll and move. */
final class ReplayGrader<S extends GameState<S, M>, M>
        implements DeclarationListener<S, M> {
    private final Advisor<S, M> advisor;
    private final List<PlayerReview<S, M>> players;
    private final DecisionGrader<S, M> decisions;
    private final List<TurnReview<S, M>> turns = new ArrayList<>();

    /**
     * By all that a bust depends on: whose dice, the hand, whether it is a
     * first roll, and the room below any ceiling.
     */
    private final Map<List<Integer>, Double> bustChances = new HashMap<>();
    private S turnStart;
    private double luck;
    private double lost;

    ReplayGrader(Advisor<S, M> advisor, List<PlayerReview<S, M>> players) {
        this.advisor = advisor;
        this.players = players;
        decisions = new DecisionGrader<>(advisor, this::decided);
    }

    @Override
    public void on(Event<S, M> event) {
        if (turnStart == null || event.before().isBetweenTurns()) {
            turnStart = event.before();
        }
        decisions.on(event);
        if (event.isRoll()) {
            roll(event);
        }
        if (event.after().isBetweenTurns()) {
            endTurn(event.after());
        }
    }

    @Override
    public void onDeclaration(Declaration<S, M> declaration) {
        if (declaration.fact() instanceof Fact.TookOver) {
            turnStart = declaration.before();
        }
        decisions.onDeclaration(declaration);
        if (declaration.after().isBetweenTurns()
                && !declaration.before().isBetweenTurns()) {
            // A resignation is not graded, but may cut a turn short.
            endTurn(declaration.after());
        }
    }

    private void decided(Mistake<S, M> decision) {
        int seat = decision.state().seat();
        players.get(seat).decided(decision);
        lost += seat == turnStart.seat() ? decision.lost() : 0;
    }

    private void roll(Event<S, M> event) {
        PlayerReview<S, M> player = players.get(event.seat());
        double gained = advisor.luck(event.before(), event.roll());
        player.rolled(event.roll(),
                event.before() instanceof GreedState greed
                        && greed.turn().isLoaded() ? greed.turn() : null,
                gained);
        luck += event.seat() == turnStart.seat() ? gained : -gained;
        if (event.before() instanceof GreedState greed) {
            player.risked(
                    bustChances.computeIfAbsent(
                            List.of(greed.hasLoadedDice() ? greed.seat() : 0,
                                    greed.isBetweenTurns() ? 0
                                    : greed.turn().hand(),
                                    greed.mostTotal() - greed.turn().points()),
                            key -> TurnOdds.bustChance(greed)),
                    event.facts().stream()
                            .anyMatch(Fact.Bust.class::isInstance));
        }
    }

    private void endTurn(S state) {
        turns.add(new TurnReview<>(turnStart, state,
                advisor.winChance(turnStart), luck, lost));
        luck = 0;
        lost = 0;
    }

    /** Returns the turns, with one that is still under way. */
    List<TurnReview<S, M>> finish(S last) {
        if (turnStart != null && !last.isBetweenTurns()) {
            endTurn(last);
        }
        return List.copyOf(turns);
    }
}
