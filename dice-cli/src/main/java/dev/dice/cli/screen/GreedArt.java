package dev.dice.cli.screen;

import dev.dice.app.view.BoardView;
import dev.dice.app.view.Pips;
import dev.dice.cli.screen.Look.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/**
 * Draws Greed's dice: those set aside, and then the last roll, each die in its
 * place.
 */
final class GreedArt {
    private GreedArt() {
    }

    /** Takes the position of the die under the cursor, or -1. */
    static List<AttributedString> draw(Look look, BoardView.Greed board,
            int cursor) {
        boolean bust = board.has(BoardView.Fate.BUST);
        boolean banked = board.has(BoardView.Fate.BANKED);
        List<DiceArt.Cell> cells = new ArrayList<>();
        for (int i = 0; i < board.aside().size(); i++) {
            cells.add(new DiceArt.Cell(Pips.shown(board.aside(), i),
                    banked ? Ink.GOOD : Ink.FAINT,
                    true, bust ? "lost" : banked ? "BANKED" : "set aside"));
        }
        if (!cells.isEmpty()) {
            cells.add(DiceArt.Cell.GAP);
        }
        for (int i = 0; i < board.dice().size(); i++) {
            DiceArt.Cell cell = cell(board.dice().get(i));
            cells.add(new DiceArt.Cell(cell.face(), cell.ink(), cell.marked(),
                    i == cursor ? "> " + cell.caption() + " <" : cell.caption(),
                    board.dice().get(i).name()));
        }
        return DiceArt.row(look, cells);
    }

    private static DiceArt.Cell cell(BoardView.TableDie die) {
        return switch (die.fate()) {
            case KEPT -> new DiceArt.Cell(die.face(), Ink.GOOD, true, "KEEP");
            case BANKED ->
                    new DiceArt.Cell(die.face(), Ink.GOOD, true, "BANKED");
            case WINNING ->
                    new DiceArt.Cell(die.face(), Ink.NOTABLE, true, "WINS");
            case TO_ROLL ->
                    new DiceArt.Cell(die.face(), Ink.PLAIN, false, "roll");
            case BUST -> new DiceArt.Cell(die.face(), Ink.BAD, false, "BUST");
            case UNDECIDED ->
                    new DiceArt.Cell(die.face(), Ink.PLAIN, false, "");
            default -> new DiceArt.Cell(die.face(), Ink.FAINT, false, "");
        };
    }
}
