package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.roster.Roster;
import dev.dice.app.FakeFrontEnd;
import dev.dice.app.FakeStorage;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.solving.RosterComputers;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.record.Rolls;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoPlayTest {
    /** A game against a plug-in, which is about to make its first move. */
    @SuppressWarnings("unchecked")
    private static FakeFrontEnd against(
            Function<Rules<?, ?>, Strategy<GreedState, GreedMove>> plugIn) {
        Computers usual = new RosterComputers(Roster.load(), false);
        Computers computers = (Computers) Proxy.newProxyInstance(
                Computers.class.getClassLoader(),
                new Class<?>[] {Computers.class},
                (self, method, values) -> switch (method.getName()) {
                    case "ids" -> List.of("steady");
                    case "find" -> "steady";
                    case "player" -> Player.of("Steady", "steady",
                            plugIn.apply((Rules<?, ?>) values[1]));
                    default -> method.invoke(usual, values);
                });
        return new FakeFrontEnd(Style.PIPE, new FakeStorage(), computers)
                .start(greed("basic"), "steady", Rolls.TYPED, false);
    }

    private static String failure(FakeFrontEnd front) {
        return assertInstanceOf(View.Failed.class, front.controller().view())
                .reason();
    }

    @Test
    void aPlugInThatFailsIsNamedAndTheSaveIsKept() {
        FakeFrontEnd front = against(rules -> (state, chance) -> {
            throw new StackOverflowError();
        }).enter("bust; 122334");
        assertTrue(failure(front).startsWith(
                "Steady could not move: java.lang.StackOverflowError"));
        assertEquals(1, front.storage().unfinished().size());
        assertTrue(failure(
                against(rules -> (state, chance) -> Keep.at(1).andBank())
                        .enter("bust; 122334"))
                .contains("Every kept die must score"));
        assertTrue(failure(against(rules -> {
            throw new NoClassDefFoundError("Helper");
        })).startsWith("The strategy steady could not be built: "
                + "java.lang.NoClassDefFoundError: Helper"));
    }

    @Test
    void oneThatHangsIsGivenUpOnButNotForTimeSpentSuspended() {
        FakeFrontEnd front =
                against(rules -> (state, chance) -> null).enter("bust");
        front.controller().act(new Action.Enter("122334"));
        front.waitForTick();
        front.sleep(Duration.ofHours(1).toMillis());
        front.waitForTick();
        assertFalse(front.words().contains("a long time"));
        long woken = front.now();
        String words = "";
        while (front.controller().view() instanceof TableView) {
            assertTrue(front.now() < Duration.ofHours(2).toMillis());
            assertTrue(front.controller().nextTick() > front.now());
            words = front.words();
            front.waitForTick();
        }
        assertTrue(words.startsWith("Steady is taking a long time"));
        assertEquals("PT29S",
                Duration.ofMillis(front.now() - woken).toString());
        assertEquals(
                "Steady has not moved in 30 seconds, so the game stops here.",
                failure(front));
    }

    /** A game in which the computer's turn has just begun. */
    private static FakeFrontEnd watching(String opponent) {
        FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN)
                .start(greed("basic target=100000"), opponent, Rolls.SEEDED,
                        false)
                .act(Command.ROLL);
        front.controller().act(Command.BANK);
        assertEquals(Stage.WATCH, front.table().stage());
        return front;
    }

    @ParameterizedTest
    @CsvSource("8000, 300")
    void noTurnOutlastsItsBudget(long budget, int turns) {
        FakeFrontEnd front = watching("gambler").settle();
        long longest = 0;
        for (int i = 0; i < turns && front.table().stage() != Stage.OVER; i++) {
            long start = front.now();
            longest = Math.max(longest, front.move().now() - start);
        }
        assertTrue(longest > budget / 2 && longest <= budget,
                "took " + longest);
    }

    @Test
    void thinkingComesOutOfThePause() {
        FakeFrontEnd front = watching("coward");
        front.waitForTick();
        long rolled = front.now();
        front.waitForTick();
        front.sleep(Assistance.USUAL_PACE - 1);
        front.advance();
        assertEquals(rolled + Assistance.USUAL_PACE,
                front.controller().nextTick());
    }

    @Test
    void aPauseHoldsTheGameAndASkipDropsTheWaits() {
        FakeFrontEnd front = watching("coward").act(Command.PAUSE);
        assertEquals(Stage.WATCH, front.table().stage());
        front.controller().act(Command.RESUME);
        long start = front.now();
        assertEquals(Stage.START_TURN, front.act(Command.SKIP).table().stage());
        assertEquals(start, front.now());
        assertTrue(front.move().move().move().move().now() > start);
    }

    @Test
    void aFinishedTurnIsShownLongerThanAStep() {
        FakeFrontEnd front = watching("coward");
        assertTrue(front.controller().nextTick()
                > front.now() + Assistance.USUAL_PACE);
        front.waitForTick();
        front.waitForTick();
        front.advance();
        assertEquals(front.now() + Assistance.USUAL_PACE,
                front.controller().nextTick());
    }

    @Test
    void aPersonWhoRollsOnDoesNotWaitForTheDice() {
        FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN)
                .start(greed("basic"), "human:Bo", Rolls.SEEDED, false);
        assertEquals(0, front.act(Command.ROLL, Command.ROLL).now());
    }
}
