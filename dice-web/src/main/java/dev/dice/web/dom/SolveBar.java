package dev.dice.web.dom;

import dev.dice.app.action.Command;
import dev.dice.app.view.Offer;
import java.util.List;
import java.util.function.Consumer;

/** The words about a slow solve, beside the button that starts or stops it. */
public final class SolveBar {
    private final Element bar;
    private Command command;

    /** Takes the id of an element that holds a paragraph and a button. */
    public SolveBar(String id, Consumer<Command> pressed) {
        bar = Element.byId(id);
        bar.find("button").onMove(() -> pressed.accept(command));
    }

    /** Shows the bar if such a command is among some offers. */
    public void draw(String words, List<Offer> offers) {
        command = null;
        for (Offer offer : offers) {
            if (offer.command() == Command.SOLVE
                    || offer.command() == Command.STOP_SOLVING) {
                command = offer.command();
                bar.find("p").text(words);
                bar.find("button").text(offer.label());
            }
        }
        bar.show(command != null);
    }
}
