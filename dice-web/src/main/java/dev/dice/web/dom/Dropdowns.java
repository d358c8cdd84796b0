package dev.dice.web.advice;

import dev.dice.web.dom.Element;
import java.util.function.IntFunction;

/** Lists to pick from, whose values are the indexes of their options. */
final class Dropdowns {
    private Dropdowns() {
    }

    static void offer(Element list, int count, IntFunction<String> caption,
            int selected) {
        list.resize(count, Dropdowns::option);
        for (int i = 0; i < count; i++) {
            list.child(i).text(caption.apply(i));
        }
        list.value(String.valueOf(selected));
    }

    /** Offers the numbers from 1. */
    static void offerNumbers(Element list, int most, int selected) {
        offer(list, most, index -> String.valueOf(index + 1), selected - 1);
    }

    static Element option(int index) {
        return Element.create("option").attribute("value",
                String.valueOf(index));
    }

    static int index(Element list) {
        return list.value().isEmpty() ? 0 : Integer.parseInt(list.value());
    }
}
