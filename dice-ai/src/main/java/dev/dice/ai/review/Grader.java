package dev.dice.ai.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.ai.table.AdviceWords;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Listener;
import dev.dice.core.greed.GreedState;
import dev.dice.core.internal.Text;
import dev.dice.core.newdice.Round;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Listens to a replayed game, and grades each roll and move. */
final class Grader<S extends GameState<S, M>, M> implements Listener<S, M> {
    private final Advisor<S, M> advisor;
    private final List<PlayerReview> players;
    private final List<TurnReview> turns = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();

    /** By dice, with a turn's first roll as 0. */
    private final Map<Integer, Double> bustChances = new HashMap<>();
    private S turnStart;
    private double luck;
    private double lost;

    Grader(Advisor<S, M> advisor, List<PlayerReview> players) {
        this.advisor = advisor;
        this.players = players;
    }

    @Override
    public void on(Event<S, M> event) {
        if (steps.isEmpty()) {
            turnStart = event.before();
        }
        if (event.isRoll()) {
            roll(event);
        } else {
            move(event);
        }
        if (event.after().isBetweenTurns()) {
            endTurn(event.after());
        }
    }

    private void roll(Event<S, M> event) {
        PlayerReview player = players.get(event.seat());
        double gained = advisor.luck(event.before(), event.roll());
        player.rolled(event.roll(), gained);
        luck += event.seat() == turnStart.seat() ? gained : -gained;
        if (event.before() instanceof GreedState greed) {
            boolean bust = event.after().isBetweenTurns();
            player.risked(bustChances.computeIfAbsent(
                    greed.isBetweenTurns() ? 0 : greed.diceToRoll(),
                    dice -> TurnOdds.bustChance(greed)), bust);
            steps.add("[" + event.roll() + "]" + (bust ? " bust" : ""));
        } else {
            steps.add(event.player(event.seat()) + " rolls "
                    + Text.number(Round.worth(event.roll())));
        }
    }

    private void move(Event<S, M> event) {
        S state = event.before();
        RatedMove<M> best = advisor.rank(state).get(0);
        // A pick beyond the computer's limits may beat its best.
        double given = Math.max(0,
                best.winChance() - advisor.winChance(state, event.move()));
        players.get(event.seat()).decided(given,
                () -> new Mistake(turns.size() + 1L, position(state),
                        AdviceWords.move(state, event.move()),
                        AdviceWords.move(state, best.move()), given));
        lost += event.seat() == turnStart.seat() ? given : 0;
        steps.add(state.notation(event.move()).replace(" _", "")
                .replaceFirst("^bank (.*)", "keep $1 and bank"));
    }

    private static String position(GameState<?, ?> state) {
        if (state instanceof GreedState greed) {
            return greed.turn().roll() + " with "
                    + Text.number(greed.turn().points()) + " at stake";
        }
        return Text.number(state.score(state.seat())) + " to "
                + Text.number(state.score(1 - state.seat()))
                + (state.isBetweenTurns() ? ""
                        : ", " + Text.dice(state.diceToRoll()));
    }

    private void endTurn(S state) {
        turns.add(new TurnReview(
                turnStart.seat(), steps, IntStream.range(0, state.players())
                        .mapToObj(state::score).toList(),
                luck, lost, advisor.winChance(turnStart)));
        steps.clear();
        luck = 0;
        lost = 0;
    }

    /** Returns the turns, with one that is still under way. */
    List<TurnReview> finish(S last) {
        if (!steps.isEmpty()) {
            endTurn(last);
        }
        return List.copyOf(turns);
    }
}
