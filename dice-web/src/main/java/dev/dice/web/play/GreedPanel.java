package dev.dice.web.play;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.BoardView.Fate;
import dev.dice.app.view.Pips;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.core.Dice;
import dev.dice.core.greed.LoadedDie;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Element;
import java.util.List;
import java.util.function.Consumer;

/** Greed's dice on the felt, and the pad on which real ones are entered. */
final class GreedPanel {
    private final Consumer<Action> act;
    private final Element panel = Element.byId("greed");
    private final Element dice = Element.byId("greed-dice");
    private final StringBuilder entered = new StringBuilder();
    private Stage stage;
    private int due;
    /** The dice that are due, if they are loaded. */
    private List<LoadedDie> loaded = List.of();

    GreedPanel(Consumer<Action> act) {
        this.act = act;
        DiceRow.pad(Element.byId("greed-faces"), this::enter);
        Element.byId("greed-erase").onClick(this::erase);
        Element.byId("greed-bust")
                .onMove(() -> act.accept(new Action.Enter("bust")));
    }

    boolean press(String key) {
        int face = key.equals(Dice.JOKER) ? Pips.JOKER
                : key.length() == 1 ? "123456".indexOf(key) + 1 : 0;
        if (stage == Stage.ENTER_ROLL && key.equals("backspace")) {
            erase();
        } else if (face > 0 && stage == Stage.ENTER_ROLL) {
            enter(face);
        } else if (face > 0 && stage == Stage.CHOOSE) {
            act.accept(new Action.KeepFace(face));
        } else {
            return false;
        }
        return true;
    }

    private void enter(int face) {
        entered.append(
                Pips.written(face == nextDie().joker() ? Pips.JOKER : face));
        if (entered.length() == due) {
            String roll = entered.toString();
            entered.setLength(0);
            act.accept(new Action.Enter(roll));
        }
        drawEntered();
    }

    private LoadedDie nextDie() {
        return entered.length() < loaded.size() ? loaded.get(entered.length())
                : LoadedDie.FAIR;
    }

    private void erase() {
        entered.setLength(Math.max(0, entered.length() - 1));
        drawEntered();
    }

    private void drawEntered() {
        Element row = Element.byId("greed-entered");
        DiceRow.draw(row, Dice.parse(entered.toString()));
        row.resize(due, index -> DiceRow.die());
        for (int i = 0; i < due; i++) {
            Element die = row.child(i);
            if (i >= entered.length()) {
                DiceRow.face(die, 0, true);
            }
            die.mark("fate", i < entered.length() ? Fate.KEPT : Fate.UNROLLED);
            die.attribute("data-name",
                    loaded.isEmpty() ? null : loaded.get(i).name());
        }
        DiceRow.fitPad(Element.byId("greed-faces"), nextDie());
    }

    void draw(TableView table, boolean stepped) {
        panel.show(table.board() instanceof BoardView.Greed);
        if (!(table.board() instanceof BoardView.Greed board)) {
            return;
        }
        stage = table.stage();
        due = board.diceDue();
        loaded = board.loaded();
        if (stepped) {
            entered.setLength(0);
        }
        drawEntered();
        Element.byId("greed-pad").show(stage == Stage.ENTER_ROLL);
        Dice aside =
                stage == Stage.ENTER_ROLL ? outOfPlay(board) : board.aside();
        DiceRow.draw(Element.byId("greed-aside"), aside);
        Element.byId("greed-aside-label")
                .text(aside.size() > 0 ? "Set aside"
                        : table.hasKeepToChoose()
                                ? "Tap a die to keep it or put it back" : "");
        Element.byId("greed-rule")
                .show(stage == Stage.START_TURN && table.log().isEmpty());
        boolean captioned = !board.caption().text().isEmpty();
        Element.byId("greed-caption")
                .text(captioned ? board.caption().text()
                        : board.turnPoints() > 0 ? board.turnNote() : "")
                .mark("tone", board.caption().tone());
        dice.show(stage != Stage.ENTER_ROLL).list(board.dice(),
                at -> Element.fromTemplate("die-button").onClick(() -> tap(at)),
                this::draw);
        if (stepped && (stage == Stage.CHOOSE || board.has(Fate.UNDECIDED)
                || board.has(Fate.BUST) || board.has(Fate.WINNING))) {
            dice.replay();
        }
    }

    /**
     * With real dice the pad covers the roll, so the dice just kept join those
     * set aside: somebody has to move them.
     */
    private static Dice outOfPlay(BoardView.Greed board) {
        StringBuilder faces = new StringBuilder(board.aside().toString());
        for (BoardView.TableDie die : board.dice()) {
            faces.append(die.fate() == Fate.KEPT
                    ? " " + Pips.written(die.face()) : "");
        }
        return board.turnPoints() == 0 ? Dice.of()
                : Dice.parse(faces.toString());
    }

    /** At the start of a turn, the dice themselves can be thrown. */
    private void tap(int position) {
        act.accept(stage == Stage.START_TURN ? Command.ROLL
                : new Action.ToggleDie(position));
    }

    private void draw(Element button, BoardView.TableDie die) {
        String fate = switch (die.fate()) {
            case KEPT -> "keep";
            case TO_ROLL -> "roll";
            case BANKED -> "banked";
            case BUST -> "bust";
            case WINNING -> "wins";
            default -> "";
        };
        boolean choosing = stage == Stage.CHOOSE;
        DiceRow.face(button, die)
                .attribute("aria-label",
                        (Pips.written(die.face()) + " "
                                + (die.name() + " " + fate).trim()).trim())
                .attribute("aria-pressed",
                        choosing ? String.valueOf(die.fate() == Fate.KEPT)
                                : null)
                .enable(choosing)
                .attribute("tabindex", choosing ? null : "-1").find("span")
                .text(fate);
    }
}
