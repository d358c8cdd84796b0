package dev.dice.core.record;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Records that have forgotten their earlier turns, and the lines of one
 * step.
 */
class ShortRecordTest {
    private static Recorder<GreedState, GreedMove> start() {
        return new Recorder<>(greed("zilch target=50000"), anyMovers(2), 1,
                Rolls.SEEDED);
    }

    @ParameterizedTest
    @CsvSource("600, 900")
    void staysSmallAndResumesToTheSameGame(int steps, int maxLength) {
        Recorder<GreedState, GreedMove> whole = start();
        Recorder<GreedState, GreedMove> recent = start();
        for (int i = 0; i < steps; i++) {
            whole.game().step();
            recent.game().step();
            recent.forgetEarlierTurns();
            String text = recent.record().toString();
            assertTrue(text.length() < maxLength, text);
            if (i % Byte.MAX_VALUE == 1) {
                GameRecord<GreedState, GreedMove> read =
                        GameRecord.read(text).as(greed("basic"));
                assertTrue(read.followsSeed());
                recent = Recorder.resume(read, anyMovers(2));
            }
        }
        assertEquals(whole.game().checkpoint(), recent.game().checkpoint());
        assertEquals(whole.game().turns() - 1, recent.record().start().turns());
        assertTrue(recent.record().toString().startsWith("dice-record 2\n"));
        assertTrue(whole.record().toString().startsWith("dice-record 1\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"1 1 1 basic scores=0,0|its own rules",
            "1 1 1 zilch target=50000 scores=0,0 turn=50 left=5|between turns",
            "1 1 1 zilch target=50000 scores=0,0,0|3 players, not 2",
            "-1 1 1 zilch target=50000 scores=0,0|counted from 0"})
    void refusesAStartThatDoesNotFit(String from, String cause) {
        String text = start().record().toString().replace("\nend",
                "from " + from + "\nend");
        String message = assertThrows(BadRecordException.class,
                () -> GameRecord.read(text)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void theLastStepBringsASavedCopyUpToDate() {
        Recorder<GreedState, GreedMove> recorder = start();
        while (recorder.game().turns() <= 2) {
            String saved = recorder.record().toString();
            recorder.game().step();
            assertEquals(recorder.record().toString(),
                    saved.replace("\nend\n",
                            recorder.lastStepLines() + "\nend\n"));
        }
    }

    @Test
    void oddSpacesCountOnlyInsideAName() {
        String text =
                new Recorder<>(greed("basic"),
                        List.of(Player.human("A\u00a0\u200bB"),
                                Player.human("\u200b")),
                        1, Rolls.SEEDED).record().toString();
        assertEquals(text, GameRecord.read(
                text.replace(" ", "\u200b\u00a0").replace("\n", "\u200b\n"))
                .toString());
    }

    @Test
    @SuppressWarnings("unchecked")
    void rulesOfOnesOwnCannotBeRecorded() {
        ClassLoader loader = getClass().getClassLoader();
        Object state = Proxy.newProxyInstance(loader,
                new Class<?>[] {GameState.class}, (self, method, values) -> 2);
        Rules<?, ?> own = (Rules<?, ?>) Proxy.newProxyInstance(loader,
                new Class<?>[] {Rules.class}, (self, method, values) -> state);
        assertTrue(refusal(
                () -> new Recorder<>(own, people("Ann Bo"), 0, Rolls.SEEDED))
                .contains("not rules of your own"));
    }
}
