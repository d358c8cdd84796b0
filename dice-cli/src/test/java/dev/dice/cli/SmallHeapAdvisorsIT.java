package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.Advisor;
import dev.dice.ai.solve.Solver;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Advisors share one memory for their tables, so many can live in one heap. */
class SmallHeapAdvisorsIT {
    @Test
    void fourteenBusyAdvisorsFitInASmallHeap(@TempDir Path home)
            throws Exception {
        assertEquals(
                "14", Jar
                        .exec(home, "", Jar.JAVA, "-Xmx24m", "-cp",
                                Jar.PATH + File.pathSeparator
                                        + Path.of("target/test-classes")
                                                .toAbsolutePath(),
                                SmallHeapAdvisorsIT.class.getName())
                        .ok().strip());
    }

    /**
     * Asks each about some 4 MB of tables, which a quarter of the heap for
     * each would keep.
     */
    public static void main(String[] args) {
        final int ruleSets = 14;
        final int steps = 34;
        List<Object> advisors = new ArrayList<>();
        while (advisors.size() < ruleSets) {
            GreedRules rules = Preset.BASIC.rules().with(GreedSettings.TARGET,
                    (steps + advisors.size()) * GreedSettings.POINT_STEP);
            Advisor<GreedState, GreedMove> advisor =
                    new Solver().solve(rules);
            for (int i = 0; i < steps * steps; i++) {
                advisor.winChance(
                        rules.position(i / steps * GreedSettings.POINT_STEP,
                                i % steps * GreedSettings.POINT_STEP));
            }
            advisors.add(advisor);
        }
        System.out.println(advisors.size());
    }
}
