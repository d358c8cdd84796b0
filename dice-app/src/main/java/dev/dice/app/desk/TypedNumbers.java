package dev.dice.app.desk;

import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.List;

/** Reads the numbers of a form, where an empty field is 0. */
final class TypedNumbers {

    private TypedNumbers() {
    }

    static int of(String typed) {
        return Text.plainSpaces(typed).trim().isEmpty() ? 0
                : Fields.number(typed);
    }

    static String write(int number) {
        return number == 0 ? "" : Text.number(number);
    }

    static int[] all(List<String> typed) {
        return typed.stream().mapToInt(TypedNumbers::of).toArray();
    }
}
