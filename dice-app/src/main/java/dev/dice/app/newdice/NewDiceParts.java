package dev.dice.app.newdice;

import dev.dice.app.board.Board;
import dev.dice.app.board.GameParts;
import dev.dice.app.board.Measure;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.GameLength;
import dev.dice.core.Dice;
import dev.dice.core.Rules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * The questions and typed moves of A New Dice Game. No pick is a slip on its
 * face, so it has no warnings.
 */
public final class NewDiceParts implements GameParts<NewDiceState, Pick> {
    private static final int TARGET_STEP = 10;

    @Override
    public Board<NewDiceState, Pick> board(NewDiceState start) {
        return new NewDiceBoard(start);
    }

    @Override
    public String name(Rules<NewDiceState, Pick> rules) {
        return rules.game().title();
    }

    @Override
    public int minPlayers(Rules<NewDiceState, Pick> rules) {
        return 2;
    }

    @Override
    public GameLength length(NewDiceState state) {
        return new GameLength(state.rules().target(), 0, 0, false);
    }

    @Override
    public Optional<Measure<NewDiceState, Pick>>
            soloMeasure(Rules<NewDiceState, Pick> rules) {
        return Optional.empty();
    }

    @Override
    public NewDiceState afterAnswer(NewDiceState state, boolean takesOver) {
        return state;
    }

    @Override
    public double bustChance(NewDiceState state) {
        return -1;
    }

    @Override
    public int targetStep() {
        return TARGET_STEP;
    }

    @Override
    public boolean playersRoll() {
        return false;
    }

    @Override
    public String moveQuestion(NewDiceState state) {
        return (state.picksDice() ? "how many dice"
                : "how many sides for " + Text.dice(state.diceToRoll())) + " ("
                + state.minPick() + " to " + Text.number(state.maxPick())
                + ")?";
    }

    @Override
    public String diceDue(NewDiceState state) {
        return Text.dice(state.diceToRoll()) + " of "
                + Text.number(state.die().sides()) + " sides";
    }

    @Override
    public Pick readMove(NewDiceState state, String typed) {
        if (typed.trim().length() == 0) {
            throw new IllegalArgumentException("Type a number first.");
        }
        return state.parseMove(typed);
    }

    @Override
    public boolean callsBust(String typed) {
        return false;
    }

    @Override
    public Dice readRoll(NewDiceState state, String typed) {
        return Dice.parse(state.die(), typed);
    }

    @Override
    public String goal(NewDiceState state) {
        return "";
    }

    @Override
    public Optional<String> certainLoss(NewDiceState state, Pick pick) {
        return Optional.empty();
    }

    @Override
    public Optional<String> pointsLeft(NewDiceState state, Pick pick) {
        return Optional.empty();
    }

    @Override
    public String describe(NewDiceState state, Pick pick) {
        return "pick " + (state.picksDice() ? Text.dice(pick.number())
                : Text.number(pick.number()) + " sides");
    }

    @Override
    public double bustChance(NewDiceState state, Pick pick) {
        return -1;
    }

    @Override
    public List<BoardView.TableDie> diceAfter(NewDiceState state, Pick pick) {
        return List.of();
    }
}
