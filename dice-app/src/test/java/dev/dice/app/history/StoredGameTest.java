package dev.dice.app.history;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredGameTest {
    @ParameterizedTest
    @CsvSource({"true, 1700000000000", "false, 5"})
    void keepsItsStateAndItsTimeBeforeTheRecord(boolean open, long played) {
        StoredGame game =
                new StoredGame(StoredGame.of(open, played, "a\nb").text());
        assertEquals(List.of(open, played, "a\nb"),
                List.of(game.isOpen(), game.played(), game.record()));
    }

    @Test
    void aBareRecordIsOpenAndOfNoKnownTime() {
        StoredGame game = new StoredGame("# ours\n" + Records.UNFINISHED);
        assertEquals(List.of(true, 0L, game.text()),
                List.of(game.isOpen(), game.played(), game.record()));
    }
}
