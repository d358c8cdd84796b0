package dev.dice.ai.newdice.solver;

import dev.dice.ai.Advisor;
import dev.dice.ai.solve.Solver;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Advisors that the tests share, so that each rule set is solved once. */
final class Experts {
    private static final Map<String, Advisor<NewDiceState, Pick>> SOLVED =
            new ConcurrentHashMap<>();

    private Experts() {
    }

    static Advisor<NewDiceState, Pick> under(String settings) {
        return SOLVED.computeIfAbsent(settings,
                text -> new Solver().solve(Fixtures.newDice(text)));
    }
}
