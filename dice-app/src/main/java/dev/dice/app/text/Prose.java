package dev.dice.app.text;

import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.Optional;

/** Fits words into a sentence. */
public final class Prose {
    private Prose() {
    }

    /** Writes one or more items as "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return Text.join(", ", items.subList(0, last))
                + (last == 0 ? "" : " and ") + items.get(last);
    }

    /** Starts a text in lower case, for the middle of a sentence. */
    public static String uncapitalise(String text) {
        return Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }

    /** Asks after a likely slip, with a space in front, if a name is near. */
    public static Optional<String> didYouMean(String typed, List<?> names) {
        return Names.nearest(typed, names).map(
                name -> " Did you mean " + Text.quote(name.toString()) + "?");
    }
}
