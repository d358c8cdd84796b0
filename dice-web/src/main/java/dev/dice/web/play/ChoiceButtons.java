package dev.dice.web.play;

import dev.dice.app.view.SetupRow;
import dev.dice.web.dom.Element;
import java.util.List;
import java.util.function.Consumer;

/** A row of the set-up as a button for each choice, with one pressed. */
final class ChoiceButtons {
    private ChoiceButtons() {
    }

    /** The row's choices must be the same at each drawing. */
    static void draw(Element group, SetupRow row, Consumer<String> choose) {
        List<SetupRow.Choice> choices = row.choices();
        group.list(choices,
                at -> Element.create("button").attribute("type", "button")
                        .onClick(() -> choose.accept(choices.get(at).value())),
                (button, choice) -> button.text(choice.caption())
                        .pressed(choice.value().equals(row.value())));
    }
}
