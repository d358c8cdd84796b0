package com.example.dice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.IllegalMoveException;
import dev.dice.core.ScriptedDice;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoomTest {
    private static Room room(String... rolls) {
        return Room.open(List.of("Ada", "Bo"), new ScriptedDice(rolls));
    }

    private static long step(Room room) {
        return (Long) room.view().get("step");
    }

    @Test
    void eachChoiceIsOfferedOnce() {
        assertEquals(List.of("keep 1", "keep 1 1"),
                room("1 1 2 3 4 4").choices());
    }

    @Test
    void aDoubleClickMovesOnce() {
        Room room = room("1 1 2 3 4 4", "1 2 3 4 4");
        long seen = step(room);
        room.play(0, seen, "keep 1");
        assertThrows(IllegalMoveException.class,
                () -> room.play(0, seen, "keep 1"));
    }

    @Test
    void aBotStandsInAcrossARestartUntilItsPersonIsBack() {
        Room before = room("6 6 6 6 6 2", "1 2 2 3 4 4");
        before.setPresent(0, false);
        assertEquals("[2000, 0]", before.view().get("scores").toString());

        Room room = Room.restore(before.save(),
                new ScriptedDice("2 2 3 4 6", "5 2 2 3 4 4"));
        assertEquals(before.view(), room.view());
        room.setPresent(0, true);
        room.play(1, step(room), "keep 1");
        assertEquals(List.of("keep 5"), room.choices());
    }

    @Test
    void whoeverResignsLoses() {
        Room room = room("1 1 2 3 4 4");
        room.resign(0);
        assertEquals(1, room.view().get("winner"));
    }
}
