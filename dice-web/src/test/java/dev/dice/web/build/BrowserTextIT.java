package dev.dice.web.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.web.BrowserTestCase;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.teavm.jso.JSBody;

/** The scripts that stand in for Java's tables answer as Java does. */
class BrowserTextIT extends BrowserTestCase {
    private static final List<Integer> LETTERS =
            "aZ7 _éÉßİıΣςЖж٣５中😀𐐀\ud800".codePoints().boxed().toList();

    @Test
    void lettersChangeCaseAndAreToldFromDigits() {
        assertEquals(LETTERS.stream().map(c -> (long) Character.toLowerCase(c))
                .toList(), each("lower", LETTERS, ""));
        assertEquals(LETTERS.stream().map(c -> (long) Character.toUpperCase(c))
                .toList(), each("upper", LETTERS, ""));
        assertEquals(LETTERS.stream().map(Character::isDigit).toList(),
                each("isIn", LETTERS, "Nd"));
        assertEquals(LETTERS.stream().map(Character::isLetter).toList(),
                each("isIn", LETTERS, "L"));
    }

    @Test
    void doublesAreWrittenAlike() {
        List<String> numbers = Stream.of(("0 -0 1 -250 0.1 0.3333333333333333 "
                + "0.001 0.00099 9999999 1e7 -1.25e300 1e-9 NaN -Infinity")
                .split(" ")).map(Double::valueOf).map(String::valueOf).toList();
        assertEquals(numbers, each("decimal", numbers, ""));
    }

    private static Object each(String method, List<?> numbers, String second) {
        JSBody body = Stream.of(BrowserText.class.getDeclaredMethods())
                .filter(one -> one.getName().equals(method)).findAny()
                .orElseThrow().getAnnotation(JSBody.class);
        return script("return arguments[0].map(text => (function ("
                + String.join(", ", body.params()) + ") {" + body.script()
                + "})(Number(text), arguments[1]))", numbers, second);
    }
}
