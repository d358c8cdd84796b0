package dev.dice.ai.newdice.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.dice.ai.jvm.ThreadWorkers;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.testing.NewDiceArbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class NewDiceSolverTest {
    @Property(seed = "15", tries = 25)
    void agreesWithThePlainSolver(@ForAll("rules") NewDiceRules rules,
            @ForAll @IntRange(min = 1, max = 3) int threads) {
        final double exact = 1e-9;
        try (ThreadWorkers workers = new ThreadWorkers(threads)) {
            double[][] solved =
                    NewDiceSolver.solve(new PickOdds(rules),
                            rules.target(), workers, share -> {
                            });
            double[][] plain = PlainNewDiceSolver.solve(rules);
            for (int a = 0; a < plain.length; a++) {
                assertArrayEquals(plain[a], solved[a], exact);
            }
        }
    }

    @Provide
    Arbitrary<NewDiceRules> rules() {
        return NewDiceArbitraries.rules();
    }
}
