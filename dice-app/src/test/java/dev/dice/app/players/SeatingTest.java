package dev.dice.app.players;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.solving.PortableComputers;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.Seat;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeatingTest {
    private static List<Seat> seats(String name, String... opponents) {
        return Seating.seats(name, List.of(opponents), Preset.GREED.rules(),
                new PortableComputers());
    }

    private static String names(String name, String... opponents) {
        return seats(name, opponents).stream()
                .map(seat -> seat.name() + "=" + seat.strategyId())
                .collect(Collectors.joining(", "));
    }

    @Test
    void namesThoseWhomNobodyHasNamed() {
        assertEquals(
                "Player=human, Max-score=max-score, Max-score 2=max-score, "
                        + "Player 2=human, Bo: the 2nd=human, Hal=clever",
                names("Player", "max-score", " MAX_SCORE", "human",
                        "HUMAN: Bo: the 2nd", "clever:Hal"));
    }

    @Test
    void tellsApartNamesThatLookAlike() {
        assertEquals("Ada=human, Ada 2=human, ADA\u200b 3=clever",
                names("Ada", "human:Ada", "clever:ADA\u200b"));
        String longest = "0123456789".repeat(2 * 2);
        assertEquals(longest.replaceAll("789$", " 2"),
                seats(longest, "human:" + longest).get(1).name());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u200b", "\u00a0\u2060", "\u3164"})
    void refusesANameThatCannotBeSeen(String name) {
        assertTrue(
                refusal(() -> seats(name, "clever")).contains("can be seen"));
        assertTrue(refusal(() -> seats("Ada", "human:" + name))
                .contains("can be seen"));
    }

    @Test
    void saysHowToSeatAPerson() {
        assertTrue(refusal(() -> seats("Ada", "Bo"))
                .endsWith("A person is human:NAME."));
    }

    @ParameterizedTest
    @CsvSource({"Max-Score human, true", "max-score:Max human:Ada, true",
            "max-score, false", "clever human, false",
            "max-score human:Cy, false"})
    void recognisesASavedGamesOpponents(String opponents, boolean same) {
        assertEquals(same, Seating.describes(List.of(opponents.split(" ")),
                seats("Ada", "max-score:Max", "human:Ada")));
    }

    @ParameterizedTest
    @CsvSource({"36, 0", "35, 1"})
    void aLongNameIsCutBetweenCharacters(int letters, int dice) {
        String die = "\ud83c\udfb2";
        String name = "a".repeat(letters) + die + die;
        assertEquals("a".repeat(letters) + die.repeat(dice) + " 2",
                Seating.unusedName(name, List.of(name)));
    }
}
