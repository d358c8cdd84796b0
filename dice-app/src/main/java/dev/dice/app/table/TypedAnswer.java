package dev.dice.app.table;

import dev.dice.app.board.GameParts;
import dev.dice.core.Takeover;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;

/** Reads what a person types when a turn is on offer. */
public final class TypedAnswer {

    private static final List<String> ANSWERS =
            List.of(new String[] {Takeover.TAKE, Takeover.FRESH});
    private static final List<String> TAKING =
            List.of(new String[] {Takeover.TAKE, "take over", "takeover"});

    /** Rolling turns an offer down. */
    private static final List<String> DECLINING = List.of(
            new String[] {Takeover.FRESH, "afresh", "start afresh", "roll"});

    private TypedAnswer() {
    }

    static boolean isAnswer(String typed) {
        return Names.has(typed, ANSWERS);
    }

    /** Whether it gives real dice, or calls them a bust. */
    static boolean isRoll(String typed, GameParts<?, ?> parts) {
        for (int i = 0; i < typed.length(); i++) {
            if (Character.isDigit(typed.charAt(i))) {
                return !Text.key(typed).startsWith(Takeover.TAKE);
            }
        }
        return parts.callsBust(typed);
    }

    /**
     * Tells whether an answer takes the offer.
     *
     * @throws IllegalArgumentException if it is no answer
     */
    public static boolean takesOver(String typed) {
        if (!Names.has(typed, TAKING) && !Names.has(typed, DECLINING)) {
            throw new IllegalArgumentException("Type take or fresh.");
        }
        return Names.has(typed, TAKING);
    }
}
