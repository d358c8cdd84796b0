package dev.dice.ai.table;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Player;
import dev.dice.core.record.Seat;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatingTest {
    private final List<Seat> seats = List.of(new Seat("Ada", "human"),
            new Seat("Max", "max-score"), new Seat("Bo", "human"));

    private static Player<String, String> computer(String id) {
        return Player.of("Unnamed", id, (state, chance) -> state);
    }

    private static String names(List<Player<String, String>> players) {
        return players.stream()
                .map(player -> player + "=" + player.strategyId())
                .collect(Collectors.joining(", "));
    }

    @Test
    void namesThoseWhomNobodyHasNamed() {
        assertEquals(
                "Player=human, Max-score=max-score, Max-score 2=max-score, "
                        + "Player 2=human, Bo: the 2nd=human, Hal=clever",
                names(Seating.newGame("Player",
                        List.of("max-score", " MAX_SCORE", "human",
                                "HUMAN: Bo: the 2nd", "clever:Hal"),
                        SeatingTest::computer)));
    }

    @Test
    void seatsASavedGameAsItWas() {
        assertEquals("Ada=human, Max=max-score, Bo=human",
                names(Seating.savedGame(seats, SeatingTest::computer)));
    }

    @ParameterizedTest
    @CsvSource({"Max-Score human, true", "max-score:Max human:Bo, true",
        "max-score, false", "clever human, false", "max-score human:Cy, false"})
    void recognisesASavedGamesOpponents(String opponents, boolean same) {
        assertEquals(same,
                Seating.describes(List.of(opponents.split(" ")), seats));
    }
}
