package dev.dice.web.dom;

import dev.dice.app.view.BoardView;
import dev.dice.app.view.Pips;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.greed.LoadedDie;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Draws dice with real pips, or with a numeral if they have more than six
 * sides.
 */
public final class DiceRow {
    /** The pips' rows and columns, in hundredths of a die. */
    private static final int[] GRID = {26, 50, 74};

    private DiceRow() {
    }

    /**
     * A pip is a line of no length with round ends. One path styles far faster
     * than shapes used by reference.
     */
    private static String pips(int face) {
        StringBuilder path = new StringBuilder();
        for (int row = 0; row < Pips.GRID; row++) {
            for (int column = 0; column < Pips.GRID; column++) {
                if (Pips.at(face, row, column)) {
                    path.append('M').append(GRID[column]).append(' ')
                            .append(GRID[row]).append("h.01");
                }
            }
        }
        return path.toString();
    }

    /** Makes a die that is only looked at. */
    public static Element die() {
        return Element.fromTemplate("die");
    }

    /**
     * Shows a face on an element that holds a die's drawing. With pips, 0 is a
     * blank die.
     */
    public static Element face(Element die, int face, boolean pips) {
        boolean joker = pips && face == Pips.JOKER;
        die.find("path").attribute("d", pips && face > 0 ? pips(face) : null);
        die.find("text").text(joker ? "J" : pips ? "" : String.valueOf(face));
        return die.flag("data-joker", joker);
    }

    /** Shows a die of Greed, with its name if it is one of a loadout. */
    public static Element face(Element place, BoardView.TableDie die) {
        return face(place, die.face(), true).mark("fate", die.fate()).attribute(
                "data-name", die.name().isEmpty() ? null : die.name());
    }

    /**
     * Fills an element with dice, which a screen reader gets as one
     * picture.
     */
    public static void draw(Element row, Dice dice) {
        row.resize(dice.size(), index -> die())
                .attribute("role", dice.size() == 0 ? null : "img")
                .attribute("aria-label",
                        dice.size() == 0 ? null : dice.toString());
        for (int i = 0; i < dice.size(); i++) {
            face(row.child(i), Pips.shown(dice, i),
                    dice.die().sides() <= Die.SIX_SIDED.sides());
        }
    }

    /** Does the same for dice of which some are kept. */
    public static void draw(Element row, List<BoardView.TableDie> dice) {
        StringBuilder faces = new StringBuilder();
        dice.forEach(die -> faces.append(Pips.written(die.face())));
        draw(row, Dice.parse(faces.toString()));
        for (int i = 0; i < dice.size(); i++) {
            face(row.child(i), dice.get(i));
        }
    }

    /** Fills an element with a button for each of the six faces. */
    public static void pad(Element row, IntConsumer tapped) {
        row.resize(Die.SIX_SIDED.sides(),
                index -> face(Element.fromTemplate("die-button"), index + 1,
                        true).attribute("aria-label", String.valueOf(index + 1))
                        .onClick(() -> tapped.accept(index + 1)));
    }

    /** Makes that pad show the faces of one die, its joker among them. */
    public static void fitPad(Element row, LoadedDie die) {
        for (int face = 1; face <= row.size(); face++) {
            boolean joker = face == die.joker();
            face(row.child(face - 1), joker ? Pips.JOKER : face, true)
                    .attribute("aria-label",
                            joker ? "Joker" : String.valueOf(face))
                    .flag("data-never", die.weight(face) == 0);
        }
    }
}
