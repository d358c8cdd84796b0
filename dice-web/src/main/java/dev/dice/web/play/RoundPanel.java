package dev.dice.web.play;

import dev.dice.app.action.Action;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.core.Dice;
import dev.dice.core.text.Text;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Element;
import java.util.function.Consumer;

/**
 * Both rolls of a round of A New Dice Game, and the field for a pick or for
 * real dice.
 */
final class RoundPanel {
    /** A larger roll is shown by its worth alone. */
    private static final int MAX_DRAWN = 24;

    private final Element form = Element.byId("round-form");
    private final Element field = Element.byId("round-field");
    private BoardView.NewDice board;
    private int hinted;

    RoundPanel(Consumer<Action> act) {
        form.on("submit", () -> act.accept(new Action.Enter(field.value())));
        Element.byId("round-less").onClick(() -> step(-1));
        Element.byId("round-more").onClick(() -> step(1));
        field.on("focus", () -> field.call("select"));
    }

    private void step(int direction) {
        long number;
        try {
            number = Text.parseNumber(field.value()) + direction;
        } catch (IllegalArgumentException e) {
            number = BoardView.NewDice.USUAL_PICK;
        }
        field.value(String.valueOf(board.nearest(number)));
    }

    /** A digit goes to the field, wherever the focus was. */
    boolean press(String key) {
        if (key.length() == 1 && Character.isDigit(key.charAt(0))) {
            field.focus();
        }
        return false;
    }

    void draw(TableView table, boolean stepped) {
        boolean shown = table.board() instanceof BoardView.NewDice;
        boolean picks = table.stage() == Stage.CHOOSE;
        Element.byId("round").show(shown);
        form.show(shown && (picks || table.stage() == Stage.ENTER_ROLL));
        if (!shown) {
            return;
        }
        board = (BoardView.NewDice) table.board();
        Element.byId("round-number").text(board.rolls().size() == 2
                ? "Rolls of round " + Text.number(board.round() - 1)
                : "Round " + Text.number(board.round()));
        Element.byId("round-rule").show(board.rolls().isEmpty());
        Element.byId("round-rolls").list(board.rolls(), "round-roll",
                RoundPanel::draw);
        Element.byId("round-less").show(picks);
        Element.byId("round-more").show(picks);
        Element.byId("round-send").text(!picks ? "Enter"
                : board.picksDice() ? "Pick dice" : "Pick sides");
        field.attribute("inputmode", picks ? "numeric" : null);
        if (board.hinted() != 0 && board.hinted() != hinted) {
            field.value(String.valueOf(board.hinted()));
        } else if (stepped
                || (picks && table.log().isEmpty() && table.notes().isEmpty()
                        && !field.hasFocus() && field.value().isEmpty())) {
            int usual = board.nearest(BoardView.NewDice.USUAL_PICK);
            field.value(picks ? String.valueOf(usual) : "");
        }
        hinted = board.hinted();
    }

    private static void draw(Element item, BoardView.RoundRoll roll) {
        Dice dice = roll.dice();
        item.find(".name").text(roll.name());
        item.find(".worth").text(roll.sum().replace('x', '\u00d7'));
        item.find(".many")
                .showText(dice.size() > MAX_DRAWN
                        ? Text.dice(dice.size()) + " of "
                                + Text.number(dice.die().sides()) + " sides"
                        : "");
        Element row = item.find(".dice");
        DiceRow.draw(row, dice.size() > MAX_DRAWN ? Dice.of() : dice);
        for (int i = 0; i < row.size(); i++) {
            row.child(i).mark("fate", dice.face(i) == roll.countingFace()
                    ? BoardView.Fate.KEPT : BoardView.Fate.LEFT);
        }
    }
}
