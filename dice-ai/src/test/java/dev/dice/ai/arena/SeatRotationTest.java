package dev.dice.ai.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SeatRotationTest {
    @Property(seed = "20", tries = 100)
    void countsTheGamesInEachSeat(
            @ForAll @IntRange(min = 2, max = 8) int players,
            @ForAll boolean fixed, @ForAll @IntRange(max = 30) int games) {
        SeatRotation rotation = new SeatRotation(players, fixed, false);
        for (int cell = 0; cell < players * players; cell++) {
            int player = cell / players;
            int seat = cell % players;
            assertEquals(LongStream.rangeClosed(1, games)
                    .filter(game -> rotation.playerAt(seat, game) == player)
                    .count(), rotation.gamesAt(player, seat, games));
        }
    }
}
