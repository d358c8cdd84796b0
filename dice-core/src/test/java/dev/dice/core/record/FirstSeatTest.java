package dev.dice.core.record;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstSeatTest {
    private static Recorder<GreedState, GreedMove> startedBy(int seat) {
        return new Recorder<>(greed("basic"), people("Ann Bo Cy"), seat, 1,
                Rolls.TYPED);
    }

    @Test
    void aGameThatTheFirstSeatStartsStaysVersionOne() {
        String text = startedBy(0).record().toString();
        assertTrue(text.startsWith("dice-record 1\n"), text);
        assertFalse(text.contains("\nfirst "), text);
    }

    @ParameterizedTest
    @CsvSource({"1, first 2", "2, first 3"})
    void anyOtherStarterIsNamedInVersionTwo(int seat, String line) {
        String text = startedBy(seat).record().toString();
        assertTrue(text.startsWith("dice-record 2\n"), text);
        assertTrue(text.contains("\nrolls typed\n" + line + "\n"), text);
        assertEquals(seat, GameRecord.read(text).state().seat());
    }

    @Test
    void aShortenedRecordGivesItsPositionInstead() {
        Recorder<GreedState, GreedMove> recorder = startedBy(1);
        recorder.game().roll(Dice.parse("223346"));
        recorder.game().roll(Dice.parse("223346"));
        recorder.forgetEarlierTurns();
        String text = recorder.record().toString();
        assertTrue(text.contains("\nfrom 1 0 1 basic scores=0,0,0 seat=3\n"),
                text);
        assertFalse(text.contains("\nfirst "), text);
    }
}
