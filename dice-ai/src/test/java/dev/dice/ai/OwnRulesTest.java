package dev.dice.ai;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.arena.Arena;
import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.roster.Roster;
import dev.dice.ai.solve.Solver;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A user's own {@link Rules} can be played, but not solved, recorded or given
 * a named player.
 */
class OwnRulesTest {
    private final GreedRules real = greed("basic target=500");

    @SuppressWarnings("unchecked")
    private final Rules<GreedState, GreedMove> own =
            (Rules<GreedState, GreedMove>) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Rules.class},
                    (proxy, method, args) -> method.getName().equals("game")
                            ? null : method.invoke(real, args));

    @Test
    void theSolverAndTheRosterRefuseThemByName() {
        for (Runnable use : List.<Runnable>of(() -> new Solver().solve(own),
                () -> new Solver().estimate(own),
                () -> new Solver().cached(own, 2),
                () -> Roster.load().player("clever", own))) {
            assertTrue(refusal(use::run)
                    .endsWith("not " + own.getClass().getName() + "."));
        }
    }

    @Test
    void theArenaPlaysThemButMakesNoRecord() {
        Player<GreedState, GreedMove> player =
                Player.of("Any", GreedBot.RANDOM.create(real));
        Arena<GreedState, GreedMove> arena =
                new Arena<>(own, List.of(player, player));

        assertEquals(2, arena.run(2).games());
        assertTrue(refusal(() -> arena.replay(1)).contains("record"));
    }
}
