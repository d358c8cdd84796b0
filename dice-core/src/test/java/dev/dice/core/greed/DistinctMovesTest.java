package dev.dice.core.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistinctMovesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            greed  | 121346 | keep 1, bank 1, keep 1 1, bank 1 1
            farkle | 515346 | keep 5, keep 1, keep 5 1, keep 5 5, keep 5 1 5
            farkle | 222234 | keep 2 2 2, keep 2 2 2 2, bank 2 2 2 2
            """)
    void likeDiceAreOneChoice(String rules, String roll, String moves) {
        GreedState state = Fixtures.facing(rules, "0 0", 0, roll);
        assertEquals(moves, Text.join(", ",
                state.distinctMoves().stream().map(state::notation).toList()));
    }

    @Test
    void thereAreNoneBeforeARoll() {
        assertEquals(List.of(), Preset.GREED.rules().start(2).distinctMoves());
    }
}
