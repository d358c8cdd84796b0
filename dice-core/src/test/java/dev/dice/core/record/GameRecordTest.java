package dev.dice.core.record;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Player;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameRecordTest {
    /**
     * Written by the first release. Never edit these files: they prove that old
     * records still open.
     */
    static String permanent(String game) throws IOException {
        try (InputStream in = GameRecordTest.class
                .getResourceAsStream("/records/" + game + "-v1.dice")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"greed|scores 1750 -500 1100, seat 0 has won",
                "new-dice|scores 25 10, round 6"})
    void aVersionOneRecordOpensWhole(String game, String state)
            throws IOException {
        GameRecord<?, ?> record = GameRecord.read(permanent(game));
        assertEquals(state, record.state().toString());
        assertEquals(permanent(game), record.toString());
        assertTrue(record.followsSeed());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann Lee", "Åsa-Märta", "李雷 🎲", "مريم",
        "# \"end\" \\ = _", "\"", "end"})
    void anyNameSurvives(String name) {
        Recorder<NewDiceState, Pick> recorder =
                new Recorder<>(NewDiceRules.STANDARD,
                        List.of(Player.human(name), Player.human("Bo")),
                        Long.MIN_VALUE, Rolls.TYPED);
        feed(recorder.game(), "1; 6; 1; 2; 1");
        GameRecord<?, ?> read = GameRecord.read(recorder.record().toString());
        assertEquals(new Seat(name, "human"), read.seats().get(0));
        assertEquals(Long.MIN_VALUE, read.seed());
        assertEquals(Rolls.TYPED, read.rolls());
    }

    @Test
    void noticesAChangedRoll() throws IOException {
        assertFalse(GameRecord
                .read(permanent("greed").replaceFirst("seed \\d+", "seed 0"))
                .followsSeed());
    }

    @Test
    void takesItsOwnGamesTypesOnly() throws IOException {
        GameRecord<?, ?> record = GameRecord.read(permanent("greed"));
        assertSame(record, record.as(Preset.BASIC.rules()));
        assertEquals("This is a record of Greed.",
                Fixtures.refusal(() -> record.as(NewDiceRules.STANDARD)));
        assertNotEquals(GameRecord.read(permanent("new-dice")), record);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"TYPED|122334; bank; 111234; bank|122334; bank",
                "TYPED|122334; bank|122334", "TYPED|122334|''",
                "SEEDED|122334; bank; 111234; bank|122334", "SEEDED|122334|"})
    void undoTakesBackWhatAPersonEntered(Rolls rolls, String steps,
            String left) {
        Function<String, GameRecord<GreedState, GreedMove>> played = script -> {
            Recorder<GreedState, GreedMove> recorder =
                    new Recorder<>(greed("basic"),
                            List.of(Player.human("Ann"),
                                    Player.of("Bo", (state, chance) -> null)),
                            0, rolls);
            feed(recorder.game(), script);
            return recorder.record();
        };
        assertEquals(Optional.ofNullable(left).map(played),
                played.apply(steps).undo());
    }
}
