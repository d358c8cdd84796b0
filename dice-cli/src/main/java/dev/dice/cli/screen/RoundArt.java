package dev.dice.cli.screen;

import dev.dice.app.text.Columns;
import dev.dice.app.view.BoardView;
import dev.dice.cli.screen.Look.Ink;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** Draws both rolls of a round of A New Dice Game. */
final class RoundArt {
    private static final int MAX_LISTED = 12;
    private static final int COMMONEST = 3;
    private static final int PIP_DICE = 3;
    private static final int NAME_WIDTH = 14;

    private RoundArt() {
    }

    static List<AttributedString> draw(Look look, BoardView.NewDice board) {
        List<AttributedString> lines = new ArrayList<>();
        Dice first =
                board.rolls().isEmpty() ? null : board.rolls().get(0).dice();
        if (first != null && first.size() <= PIP_DICE
                && first.die().sides() <= Die.SIX_SIDED.sides()) {
            lines.addAll(withPips(look, board.rolls()));
        } else {
            for (BoardView.RoundRoll roll : board.rolls()) {
                lines.addAll(List.of(look.text(Ink.STRONG, " " + caption(roll)),
                        faces(look, roll), AttributedString.EMPTY));
            }
        }
        while (lines.size() <= DiceArt.HEIGHT) {
            lines.add(AttributedString.EMPTY);
        }
        return lines;
    }

    private static List<AttributedString> withPips(Look look,
            List<BoardView.RoundRoll> rolls) {
        List<DiceArt.Cell> cells = new ArrayList<>();
        StringBuilder captions = new StringBuilder(" ");
        for (BoardView.RoundRoll roll : rolls) {
            for (int face : roll.dice().faces()) {
                cells.add(new DiceArt.Cell(face,
                        face == roll.countingFace() ? Ink.GOOD : Ink.PLAIN,
                        face == roll.countingFace(), ""));
            }
            cells.addAll(Collections.nCopies(
                    2 * (PIP_DICE - roll.dice().size()) + 1, DiceArt.Cell.GAP));
            captions.append(Look.fit(caption(roll),
                    PIP_DICE * DiceArt.PITCH + DiceArt.PITCH / 2));
        }
        List<AttributedString> lines = new ArrayList<>(
                List.of(look.text(Ink.STRONG, captions.toString())));
        lines.addAll(DiceArt.row(look, cells).subList(0, DiceArt.HEIGHT));
        return lines;
    }

    private static String caption(BoardView.RoundRoll roll) {
        return Columns.shorten(roll.name(), NAME_WIDTH) + ": " + roll.sum();
    }

    /**
     * A small roll in full with the counting dice in brackets; a large one by
     * its commonest faces.
     */
    private static AttributedString faces(Look look, BoardView.RoundRoll roll) {
        Dice dice = roll.dice();
        AttributedStringBuilder line =
                new AttributedStringBuilder().append(' ');
        if (dice.size() <= MAX_LISTED && dice.toString().length()
                <= Screen.MIN_COLUMNS - 2 * MAX_LISTED) {
            for (int face : dice.faces()) {
                line.append(face == roll.countingFace()
                        ? look.text(Ink.GOOD, "[" + face + "]")
                        : look.text(Ink.PLAIN, " " + face + " "));
            }
            return line.toAttributedString();
        }
        Map<Integer, Long> counts = Arrays.stream(dice.faces()).boxed().collect(
                Collectors.groupingBy(face -> face, Collectors.counting()));
        line.append(Text.dice(dice.size())).append(": ");
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue()
                        .thenComparing(Map.Entry.comparingByKey()).reversed())
                .limit(COMMONEST).forEach(entry -> {
                    String count = Text.number(entry.getValue()) + " x "
                            + Text.number(entry.getKey());
                    line.append(entry.getKey() == roll.countingFace()
                            ? look.text(Ink.GOOD, "[" + count + "]")
                            : look.text(Ink.PLAIN, "  " + count));
                });
        return line.append(counts.size() > COMMONEST ? "  ..." : "")
                .toAttributedString();
    }
}
