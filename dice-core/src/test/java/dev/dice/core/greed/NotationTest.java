package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private final GreedState state = facing("basic", "0 0", 0, "151234");

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"KEEP 5,1|keep 1 5", "keep15|keep 1 5", "Roll|keep 1 5 1",
                "bank|bank 1 5 1", "bank _,5 1___|bank _ 5 1 _ _ _",
                "keep 1 _ _ _ _ _|keep 1"})
    void readsAndWritesMoves(String typed, String written) {
        assertEquals(written, state.notation(state.parseMove(typed)));
    }

    @ParameterizedTest
    @CsvSource({"1 5, Start with keep", "kep 1, Did you mean 'keep'?",
        "roll 2 3, Type roll alone", "keep, Name the faces",
        "keep _ 1 _ _ _ _, line up", "keep 1 _, line up",
        "keep 1 _ _ _ _ _ 1, line up"})
    void saysWhatIsWrongWithOtherText(String typed, String reason) {
        assertTrue(Fixtures.refusal(() -> state.parseMove(typed))
                .contains(reason));
    }

    @Test
    void anEmptyKeepStaysEmpty() {
        assertEquals(Keep.at().andBank(),
                state.parseMove(state.notation(Keep.at().andBank())));
    }

    @Test
    void pointsAreNotTakenForFaces() {
        assertTrue(
                Fixtures.refusal(() -> state.parseMove("bank 250")).startsWith(
                        "Name the dice, not their points, as in: bank 1 5."));
    }
}
