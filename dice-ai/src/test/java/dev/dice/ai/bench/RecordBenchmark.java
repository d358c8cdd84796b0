package dev.dice.ai.bench;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.greed;

import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Reads records of two lengths; the rate should fall as the length grows, and
 * no faster.
 */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class RecordBenchmark {
    @Param({"5000", "50000"})
    private int turns;
    private String text;

    /** Records a game that nobody can open. */
    @Setup
    public void play() {
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(
                greed("greed opening=100000"), anyMovers(2), 1, Rolls.SEEDED);
        recorder.game().playToEnd(turns);
        text = recorder.record().toString();
    }

    /** Reads it. */
    @Benchmark
    public Object read() {
        return GameRecord.read(text);
    }
}
