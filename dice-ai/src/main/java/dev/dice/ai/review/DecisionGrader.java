package dev.dice.ai.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.greed.GreedState;
import java.util.function.Consumer;

/**
 * Listens to a game, and says what each move, and each answer to a turn on
 * offer, gave away. For one game, on one thread.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class DecisionGrader<S extends GameState<S, M>, M>
        implements DeclarationListener<S, M> {
    private final Advisor<S, M> advisor;
    private final Consumer<Mistake<S, M>> graded;
    private long turn = 1;

    /**
     * Takes an advisor for the game's rules, and what is to be told of every
     * decision. A perfect one has lost 0.
     */
    public DecisionGrader(Advisor<S, M> advisor,
            Consumer<Mistake<S, M>> graded) {
        this.advisor = advisor;
        this.graded = graded;
    }

    @Override
    @SuppressWarnings("unchecked") // the state is Greed's
    public void on(Event<S, M> event) {
        S state = event.before();
        if (!event.isRoll()) {
            moved(state, event.move());
        } else if (state instanceof GreedState greed
                && greed.offer().isPresent()) {
            answered(state, false, (S) greed.withTurn(0, greed.diceToRoll()));
        }
        if (event.after().isBetweenTurns()) {
            turn++;
        }
    }

    @Override
    public void onDeclaration(Declaration<S, M> declaration) {
        if (declaration.fact() instanceof Fact.TookOver) {
            answered(declaration.before(), true, declaration.after());
        } else if (declaration.after().isBetweenTurns()
                && !declaration.before().isBetweenTurns()) {
            turn++;
        }
    }

    private void answered(S offer, boolean took, S after) {
        graded.accept(new Mistake<>(turn, offer, took, Math.max(0,
                advisor.winChance(offer) - advisor.winChance(after))));
    }

    private void moved(S state, M move) {
        RatedMove<M> best = advisor.rank(state).get(0);
        // A pick between those that are weighed may just beat their best.
        double lost = move.equals(best.move()) ? 0 : Math.max(0,
                best.winChance() - advisor.winChance(state, move));
        graded.accept(new Mistake<>(turn, state, move, best.move(), lost));
    }
}
