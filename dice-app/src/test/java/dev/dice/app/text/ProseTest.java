package dev.dice.app.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProseTest {
    @Test
    void listsWithAnAndBeforeTheLast() {
        assertEquals("a", Prose.list(List.of("a")));
        assertEquals("a, b and c", Prose.list(List.of("a", "b", "c")));
    }

    @Test
    void suggestsOnlyANameThatIsNear() {
        assertEquals(Optional.of(" Did you mean 'hint'?"),
                Prose.didYouMean("hnit", List.of("quit", "hint")));
        assertEquals(Optional.empty(), Prose.didYouMean("z", List.of("hint")));
    }

    @Test
    void padsByColumnsAndNeverCuts() {
        String wide = "\u9ab0";
        assertEquals(wide + "| a|long", Columns.left(wide, 2) + "|"
                + Columns.right("a", 2) + "|" + Columns.left("long", 2));
        assertEquals("a ", Columns.left("a", 2));
    }
}
