package dev.dice.web.pad;

import dev.dice.app.pad.Entry;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadOdds;
import dev.dice.app.pad.PadSheet;
import dev.dice.app.pad.PadTurn;
import dev.dice.app.pad.PadWords;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;

/** The sheet: everyone's score and chance, above a row for each round. */
final class SheetTable {
    /** Far more than an evening has, and few enough to draw at each entry. */
    private static final int MAX_ROUNDS = 500;

    private final Element sheet = Element.byId("pad-sheet");
    private final Element heads = Element.byId("pad-heads");
    private final Consumer<PadTurn> tapped;
    private List<List<PadTurn>> rounds;

    SheetTable(Consumer<PadTurn> tapped) {
        this.tapped = tapped;
    }

    /** Takes the turn that is being corrected, or null. */
    void draw(Pad pad, PadTurn chosen) {
        int seats = pad.everyone().size();
        heads.resize(1 + seats, index -> Element.fromTemplate("pad-head"));
        for (int seat = 0; seat < seats; seat++) {
            Element head = heads.child(1 + seat)
                    .flag("aria-current", seat == pad.seat())
                    .flag("data-out", pad.isOut(seat));
            head.find("span").text(pad.everyone().get(seat));
            head.find("b").text(Text.number(pad.score(seat)));
        }
        List<List<PadTurn>> all = PadSheet.rounds(pad);
        int first = Math.max(0, all.size() - MAX_ROUNDS);
        rounds = all.subList(first, all.size());
        Element body = sheet.find("tbody").resize(rounds.size(),
                index -> Element.fromTemplate("pad-row"));
        for (int i = 0; i < rounds.size(); i++) {
            Element row = row(body, i, seats);
            row.child(0).text(String.valueOf(first + i + 1));
            for (int seat = 0; seat < seats; seat++) {
                PadTurn turn = rounds.get(i).get(seat);
                boolean marked = chosen != null ? chosen.equals(turn)
                        : !pad.isOver() && seat == pad.seat()
                                && i + 1 == rounds.size();
                Element cell = row.child(1 + seat).flag("data-here", marked);
                draw(cell.find("button"), pad, turn);
            }
        }
    }

    private Element row(Element body, int index, int seats) {
        return body.child(index).resize(1 + seats, column -> {
            Element cell = Element.fromTemplate("pad-cell");
            cell.find("button").onClick(
                    () -> tapped.accept(rounds.get(index).get(column - 1)));
            return cell;
        });
    }

    private static void draw(Element button, Pad pad, PadTurn turn) {
        button.show(turn != null);
        if (turn != null) {
            Tone tone = !PadSheet.remark(turn).isEmpty() ? Tone.NOTABLE
                    : turn.entry().equals(Entry.BUST) ? Tone.BAD : Tone.PLAIN;
            String whose = PadWords.whose(pad, turn.round(), turn.seat());
            button.line(new Line(tone, turn.text())).attribute("aria-label",
                    turn.text() + ": correct " + whose);
        }
    }

    void drawChances(Pad pad, Optional<PadOdds.Chances> chances) {
        for (int seat = 0; seat < pad.everyone().size(); seat++) {
            boolean known = chances.isPresent() && !pad.isOut(seat);
            heads.child(1 + seat).find("i")
                    .text(known ? chances.get().words(seat)
                            : pad.isOut(seat) ? "left" : "")
                    .share(known ? chances.get().of(seat) : 0);
        }
    }

    /** Brings the marked cell, or else the end, into view. */
    @JSBody(script = """
            var sheet = document.getElementById('pad-sheet');
            var cell = sheet.querySelector('[data-here]');
            var column = cell || sheet.querySelector('[aria-current]');
            sheet.scrollTop = cell ? cell.offsetTop + cell.offsetHeight
                    - sheet.clientHeight : sheet.scrollHeight;
            sheet.scrollLeft = column.offsetLeft
                    + (column.offsetWidth - sheet.clientWidth) / 2;""")
    static native void reveal();
}
