package dev.dice.web.play;

import dev.dice.app.action.Command;
import dev.dice.app.view.Offer;
import dev.dice.web.dom.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The table's commands, in a row of large buttons and a row of small ones. The
 * same elements serve every stage, so that the focus stays put.
 */
final class Buttons {
    /**
     * Yes and Play again are not among them, so that a second tap on Roll or
     * Bank lands on nothing that cannot be taken back.
     */
    private static final Set<Command> LARGE =
            Set.of(Command.ROLL, Command.BANK, Command.FRESH, Command.TAKE,
                    Command.SKIP, Command.NO, Command.REVIEW, Command.BACK);

    private final Consumer<Command> pressed;
    private final List<Offer> large = new ArrayList<>();
    private final List<Offer> small = new ArrayList<>();

    Buttons(Consumer<Command> pressed) {
        this.pressed = pressed;
    }

    void draw(List<Offer> offers) {
        large.clear();
        small.clear();
        offers.forEach(
                offer -> (LARGE.contains(offer.command()) ? large : small)
                        .add(offer));
        draw(Element.byId("table-large"), large);
        draw(Element.byId("table-small"), small);
        if (!large.isEmpty() && Element.isFocusLost()) {
            Element.byId("table-large").child(0).focus();
        }
    }

    private void draw(Element row, List<Offer> offers) {
        row.list(offers,
                at -> Element.create("button")
                        .onMove(() -> pressed.accept(offers.get(at).command())),
                (button, offer) -> button.text(offer.label())
                        .mark("command", offer.command())
                        .enable(offer.enabled()));
    }
}
