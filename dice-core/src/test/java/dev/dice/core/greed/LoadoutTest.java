package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadoutTest {
    @ParameterizedTest
    @ValueSource(strings = {"2 x odd, devils-head", "odd,odd,devils-head,fair",
            "2X Odd die; Devil's head die", "odd x 2 + DEVILS_HEAD,",
            "2 odd\r\ndevils head", "2*4:1:4:1:4:1, J1:1:1:1:1:1",
            "4 1 4 1 4 1, odd, j1 1 1 1 1 1"})
    void readsDiceAsPeopleTypeThem(String typed) {
        Loadout read = Loadout.parse(typed);
        assertEquals("2 x 4:1:4:1:4:1, j1:1:1:1:1:1", read.toString());
        assertEquals("2 x odd, devils-head", read.names());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "devils-hed|Did you mean 'devils-head'",
            "0:0:0:0:0:0|a weight above 0", "7 x odd|at most 6",
            "4 x odd, 3 x pie|at most 6", "1:1:1|six weights",
            "j1:j1:1:1:1:1|at most one joker", "1:1:1:1:1:10001|0 to 10,000",
            "1:1:1:1:1:-1|0 to 10,000", "1:1:1:1:1:.5|whole weights"})
    void refusesWithTheCause(String typed, String cause) {
        String message = refusal(() -> Loadout.parse(typed));
        assertTrue(message.contains(cause), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "basic piggyback=on loadout-2=odd|loadout-2 piggyback",
            "five-dice loadout=6 x odd|loadout dice",
            "basic loadout-1=6 x 1:0:0:0:0:0 hot-dice=forced|loadout-1"})
    void refusesRulesThatDoNotFit(String rules, String keys) {
        String message = refusal(() -> greed(rules));
        assertTrue(Stream.of(keys.split(" ")).allMatch(message::contains),
                message);
    }

    @Test
    void aSeatsOwnDiceOverrideEveryones() {
        GreedRules rules =
                greed("basic loadout=odd loadout-2=fair loadout-3=pie");
        assertEquals("odd off pie odd",
                IntStream.rangeClosed(0, 2 + 1)
                        .mapToObj(seat -> rules.loadout(seat).names())
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void everyKnownDieIsFoundByItsNameAndItsTitleNamesOne() {
        for (KnownDie known : KnownDie.all()) {
            assertEquals(known.die(), LoadedDie.parse(known.die().name()));
            assertEquals(known.title(), KnownDie.all().stream()
                    .filter(other -> other.die().name()
                            .equals(LoadedDie.parse(known.title()).name()))
                    .findFirst().orElseThrow().title());
        }
    }

    @ParameterizedTest
    @CsvSource({"1:4:1:4:1:4, even", "1:1:1:1:1:1, fair",
            "9:8:7:1:1:1, 9:8:7:1:1:1"})
    void weightsTakeTheNameOfALikeDie(String weights, String name) {
        assertEquals(name, LoadedDie.parse(weights).name());
    }
}
