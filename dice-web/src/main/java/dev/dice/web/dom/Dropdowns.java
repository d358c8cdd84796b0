package dev.dice.web.dom;

import dev.dice.app.view.SetupRow;
import java.util.List;
import java.util.function.IntFunction;

/** Lists to pick from. */
public final class Dropdowns {
    private Dropdowns() {
    }

    /** Offers choices under their own values, and returns the list. */
    public static Element offer(Element list, List<SetupRow.Choice> choices) {
        list.list(choices, "option", (option, choice) -> option
                .attribute("value", choice.value()).text(choice.caption()));
        return list;
    }

    /** Offers captions, whose values are their indexes. */
    public static void offer(Element list, int count,
            IntFunction<String> caption, int selected) {
        list.resize(count, Dropdowns::option);
        for (int i = 0; i < count; i++) {
            list.child(i).text(caption.apply(i));
        }
        list.value(String.valueOf(selected));
    }

    /** Offers the numbers from 1. */
    public static void offerNumbers(Element list, int most, int selected) {
        offer(list, most, index -> String.valueOf(index + 1), selected - 1);
    }

    /** Makes the option for an index. */
    public static Element option(int index) {
        return Element.create("option").attribute("value",
                String.valueOf(index));
    }

    /** Returns the index that is chosen. */
    public static int index(Element list) {
        return list.value().isEmpty() ? 0 : Integer.parseInt(list.value());
    }
}
