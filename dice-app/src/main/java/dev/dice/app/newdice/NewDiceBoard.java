package dev.dice.app.newdice;

import dev.dice.app.action.Action;
import dev.dice.app.board.Board;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Tone;
import dev.dice.core.Declaration;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.Phase;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rolls of the last round that had any. */
final class NewDiceBoard implements Board<NewDiceState, Pick> {
    private NewDiceState state;
    private List<BoardView.RoundRoll> rolls = List.of();
    private int hinted;

    NewDiceBoard(NewDiceState start) {
        state = start;
    }

    @Override
    public void on(Event<NewDiceState, Pick> event) {
        state = event.after();
        hinted = 0;
        for (Fact fact : event.facts()) {
            if (fact instanceof Fact.RolledInRound roll) {
                rolls = event.before().firstRoll().isPresent()
                        ? new ArrayList<>(rolls) : new ArrayList<>();
                rolls.add(new BoardView.RoundRoll(
                        event.player(roll.seat()).name(), roll.dice(),
                        roll.face(), roll.points()));
            }
        }
    }

    @Override
    public void onDeclaration(Declaration<NewDiceState, Pick> declaration) {
        state = declaration.after();
    }

    @Override
    public BoardView view() {
        return new BoardView.NewDice(state.round(), rolls, state.picksDice(),
                state.minPick(), state.maxPick(), hinted,
                state.phase() == Phase.ROLL ? "rolls" : state.picksDice()
                        ? "picks the dice" : "picks the sides");
    }

    /** A pick is typed, so there is nothing to choose among. */
    @Override
    public Optional<Pick> act(Action action) {
        return Optional.empty();
    }

    @Override
    public void choose(Pick pick) {
        hinted = pick.number();
    }

    @Override
    public List<Line> verdict() {
        return List.of(new Line[] {new Line(Tone.PLAIN,
                Text.capitalise(new NewDiceParts().moveQuestion(state)))});
    }

    @Override
    public List<Offer> offers() {
        return List.of();
    }
}
