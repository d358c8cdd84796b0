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
import dev.dice.core.record.Positions;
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

    @Test
    void positions() {
        Fuzz.check(new Mutations(
                "zilch target=3000 scores=-500,3000,0 seat=3 opened=0,1,0 "
                        + "busts=0,0,2 turn=350 roll=5,2,6",
                "farkle scores=10000,10050 winner=2",
                "new-dice max-dice=9 scores=5,70 round=4 dice=2 sides=20 "
                        + "roll=7,19"),
                IllegalArgumentException.class, text -> {
                    GameState<?, ?> state = Positions.read(text);
                    assertEquals(state, assertDoesNotThrow(
                            () -> Positions.read(Positions.write(state))));
                });
    }
}
