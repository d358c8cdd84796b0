package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.fixtures.Fixtures;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic|122346|keep 1 3|Every kept die must score, and 3 does not.",
        "basic|221346|bank 2 2 1|Every kept die must score, and 2 2 do not.",
        "basic|122346|keep _ _ _ _ _ _|Keep at least one scoring die.",
        "greed-300|111234|keep 1|The first keep of a turn must be worth 300, "
                + "not 100.",
        "farkle|122346|bank|A first bank takes 500 points: 400 more needed.",
        "zilch|122346|bank|A bank takes 300 points: 200 more needed.",
        "greed hot-dice=forced minimum-bank=1000|123456|bank|Hot dice must be "
                + "rolled again."})
    void saysWhyAMoveIsIllegal(String rules, String roll, String typed,
            String reason) {
        GreedState state = facing(rules, "0 0", 0, roll);
        GreedMove move = state.parseMove(typed);
        assertEquals(Optional.of(reason), state.refusal(move));
        assertEquals(reason,
                assertThrows(IllegalMoveException.class, () -> state.play(move))
                        .getMessage());
    }

    @Test
    void saysWhatIsDueInstead() {
        GreedState start = greed("basic target=50").start(2);
        GreedMove move = Keep.at(2).andRoll();
        assertEquals("The dice must be rolled first.",
                Fixtures.refusal(() -> start.play(move)));
        assertEquals("The game is over.", Fixtures
                .refusal(() -> Fixtures.after(start, "122334; bank; roll")));
        assertEquals("The roll has only 2 dice.",
                Fixtures.refusal(() -> Fixtures
                        .after(start, "111134; keep 1111; 15").play(move)));
        assertEquals("Roll 6 dice, not 1.",
                Fixtures.refusal(() -> start.roll(Dice.of(1))));
        assertEquals("Roll a d6, not a d2.", Fixtures
                .refusal(() -> start.roll(Dice.parse(new Die(2), "111111"))));
        assertEquals("A move must be made first.", Fixtures.refusal(
                () -> Fixtures.after(start, "122334").roll(Dice.of(1))));
    }
}
