package dev.dice.web.rules;

import dev.dice.core.Dice;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Element;
import java.util.List;
import java.util.function.BiConsumer;

/** Takes the dice of a new combination, tap by tap. */
final class CombinationDialog {
    private final Element dialog = Element.byId("combine");
    private final Element problem = Element.byId("combine-problem");
    private String faces = "";
    private int most;

    /**
     * Tells the dice, and whether any faces like them count; they may be
     * refused.
     */
    CombinationDialog(BiConsumer<Dice, Boolean> chosen) {
        DiceRow.pad(Element.byId("combine-faces"),
                face -> draw(faces.length() < most ? faces + face : faces));
        Element.byId("combine-erase").onClick(() -> draw(
                faces.substring(0, Math.max(0, faces.length() - 1))));
        for (String id : List.of("combine-exact", "combine-any")) {
            Element.byId(id).onClick(() -> {
                try {
                    chosen.accept(Dice.parse(faces), id.equals("combine-any"));
                } catch (IllegalArgumentException e) {
                    problem.text(e.getMessage());
                }
            });
        }
    }

    void open(int dice) {
        most = dice;
        draw("");
        dialog.call("showModal");
    }

    void close() {
        dialog.call("close");
    }

    private void draw(String tapped) {
        faces = tapped;
        DiceRow.draw(Element.byId("combine-dice"), Dice.parse(faces));
        problem.text("");
    }
}
