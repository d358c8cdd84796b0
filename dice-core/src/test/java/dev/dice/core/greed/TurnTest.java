package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnTest {
    @ParameterizedTest
    @CsvSource({"basic, 252234, 2 5 2 2, 2",
        "basic straight=150, 123456, 1 2 3 4 5 6, 6",
        "basic low-straight=150, 123454, 1 5, 4", "basic, 222234, 2 2 2, 3",
        "basic high-straight=50, 234566, 5, 5", "farkle, 111123, 1 1 1 1, 2"})
    void theBestKeepIsRichestThenHotThenSmallest(String rules, String roll,
            String kept, int left) {
        Turn turn = facing(rules, "0 0", 0, roll).turn();
        assertEquals(kept, turn.bestKeep().from(turn.roll()).toString());
        assertEquals(left, turn.diceAfter(turn.bestKeep()));
    }

    @ParameterizedTest
    @CsvSource({"kingdom-come, 222234, 222, 200", "basic, 111234, 1, 100",
        "basic, 122334, 12, 0"})
    void aSmallerKeepCountsToo(String rules, String roll, String kept,
            int worth) {
        Turn turn = facing(rules, "0 0", 0, roll).turn();
        Keep keep = Keep.of(Dice.parse(kept), turn.roll());
        assertEquals(worth, turn.worth(keep));
        assertEquals(worth > 0, turn.legalKeeps().contains(keep));
    }

    @Test
    void pointsCannotOverflow() {
        Turn turn = facing("basic", "0 0", Turn.MAX_POINTS, "1").turn();
        assertEquals(Turn.MAX_POINTS, turn.pointsWith(Keep.at(0)));
    }

    @Test
    void hasNoRollBeforeTheDiceFall() {
        assertThrows(IllegalStateException.class,
                greed("basic").start(2).turn()::roll);
    }
}
