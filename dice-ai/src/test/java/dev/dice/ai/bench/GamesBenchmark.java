package dev.dice.ai.bench;

import dev.dice.ai.greed.GreedBot;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Whole games of {@code clever} against itself through the moderator. The
 * {@code turns} row is turns a second.
 */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class GamesBenchmark {
    private final GreedRules rules = Preset.FARKLE.rules();
    private final List<Player<GreedState, GreedMove>> players = Collections
            .nCopies(2, Player.of("Clever", GreedBot.CLEVER.create(rules)));
    private long seed;

    /** Counts turns for JMH. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Tally {
        private long played;

        /** Starts each iteration from zero. */
        @Setup(Level.Iteration)
        public void reset() {
            played = 0;
        }

        /** Returns the turns played. */
        public long turns() {
            return played;
        }
    }

    /** Plays one game. */
    @Benchmark
    public int game(Tally tally) {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, players, seed++);
        game.playToEnd(Fixtures.MAX_TURNS);
        tally.played += game.turns();
        return game.state().seat();
    }
}
