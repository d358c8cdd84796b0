package dev.dice.core.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveListsTest {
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
    void theBestKeepStandsForItsBankWhicheverJokerItTakes() {
        GreedState state = GreedState.parse("basic dice=5 aaaa=off 1=off "
                + "keep=all loadout=j1:1:1:1:1:1,odd,0:1:1:1:1:j9,1:2:j3:0:1:1 "
                + "scores=0,0 roll=3,4,j,j,4");
        assertTrue(state.distinctMoves()
                .contains(state.turn().bestKeep().andBank()));
    }

    @Test
    void thereAreNoneBeforeARoll() {
        assertEquals(List.of(), Preset.GREED.rules().start(2).distinctMoves());
    }
}
