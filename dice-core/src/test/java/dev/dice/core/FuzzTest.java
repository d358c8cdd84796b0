package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.record.BadRecordException;
import dev.dice.core.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FuzzTest {
    private static String sample(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/records", name));
    }

    @Test
    void records() throws IOException {
        Fuzz.check(
                new Mutations(sample("greed-v1.dice"),
                        sample("new-dice-v1.dice")),
                BadRecordException.class, text -> {
                    GameRecord<?, ?> record = GameRecord.read(text);
                    assertEquals(record.state(),
                            assertDoesNotThrow(
                                    () -> GameRecord.read(record.toString()))
                                    .state());
                });
    }

    @Test
    void dice() {
        Die large = new Die(NewDiceRules.STANDARD.maxSides());
        Fuzz.check(new Mutations("1 1 5", "2,3,4", "123456"),
                IllegalArgumentException.class, text -> {
                    Dice dice = Dice.parse(
                            text.length() % 2 == 0 ? Die.SIX_SIDED : large,
                            text);
                    assertEquals(dice, assertDoesNotThrow(
                            () -> Dice.parse(dice.die(), dice.toString())));
                });
    }

    @Test
    void greedMoves() {
        GreedState state = facing("farkle", "500 0", 0, "151222");
        Fuzz.check(
                new Mutations("keep 1 5", "bank", "roll", "bank _ 5 1 _ _ _"),
                IllegalArgumentException.class,
                text -> state.play(state.parseMove(text)));
    }

    @Test
    void picks() {
        NewDiceState state = NewDiceRules.STANDARD.start(2);
        Fuzz.check(new Mutations("8", "dice 1,000"),
                IllegalArgumentException.class,
                text -> state.play(state.parseMove(text)));
    }
}
