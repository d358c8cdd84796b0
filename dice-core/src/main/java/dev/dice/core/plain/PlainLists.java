package dev.dice.core.plain;

import dev.dice.core.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Makes the lists of a plain state. */
final class PlainLists {
    private PlainLists() {
    }

    static <T> List<T> of(int size, IntFunction<T> item) {
        List<T> items = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            items.add(item.apply(i));
        }
        return items;
    }

    /** A joker is 0. */
    static List<Integer> faces(Dice dice) {
        return of(dice.size(), i -> dice.isJoker(i) ? 0 : dice.face(i));
    }
}
