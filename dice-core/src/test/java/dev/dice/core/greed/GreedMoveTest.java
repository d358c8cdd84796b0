package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GreedMoveTest {
    @Test
    void isAValue() {
        GreedMove move = new GreedMove(Keep.at(0, 1), GreedMove.Then.BANK);
        assertEquals(Keep.at(1, 0).andBank(), move);
        assertNotEquals(Keep.at(0, 1).andRoll(), move);
        assertNotEquals(Keep.at(0).andBank(), move);
        assertEquals("keep positions [0, 1] and bank", move.toString());
    }

    @Test
    void hashesAlikeInEveryRun() {
        assertArrayEquals(numbers("2 3 4 5"), Stream.of(Keep.at(0), Keep.at(1))
                .flatMap(keep -> Stream.of(keep.andRoll(), keep.andBank()))
                .mapToInt(GreedMove::hashCode).toArray());
    }
}
