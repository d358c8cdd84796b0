package dev.dice.web.pad;

import dev.dice.app.pad.Pad;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import java.util.List;
import java.util.function.BiConsumer;

/** Asks how many dice are left, and says whether to bank or roll. */
final class HintDialog {
    private final Element dialog = Element.byId("pad-hints");
    private final Element counts = Element.byId("pad-dice");
    private final BiConsumer<Integer, Integer> ask;
    private int total;

    /** The dice left; 0 until they are chosen. */
    private int dice;

    /** Takes what to do with a total and the dice left. */
    HintDialog(BiConsumer<Integer, Integer> ask) {
        this.ask = ask;
    }

    /** A total of 0 asks about the bank on offer. */
    void open(Pad pad, int atStake) {
        total = atStake;
        dialog.find("h2").text(total == 0 ? "Take over, or start afresh?"
                : "Bank " + Text.number(total) + ", or roll?");
        counts.resize(pad.rules().dice(), index -> Element.create("button")
                .text(String.valueOf(index + 1)).onClick(() -> {
                    ask.accept(total, index + 1);
                    choose(index + 1);
                }));
        choose(0);
        dialog.call("showModal");
    }

    private void choose(int count) {
        dice = count;
        for (int i = 0; i < counts.size(); i++) {
            counts.child(i).pressed(i + 1 == dice);
        }
        draw(List.of());
    }

    void draw(List<String> lines) {
        Element.byId("pad-answer").list(dice == 0 ? List.of() : lines, "line",
                Element::text);
    }
}
