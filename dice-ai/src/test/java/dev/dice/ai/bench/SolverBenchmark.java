package dev.dice.ai.bench;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;

import dev.dice.ai.greed.solver.PlainGreedSolver;
import dev.dice.ai.newdice.solver.PlainNewDiceSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Times whole runs of the jar with a cold cache, beside the plain solvers.
 * Takes the jar's path.
 */
public final class SolverBenchmark {
    private static final int RUNS = 5;
    private static final double NANOS = 1e9;
    private static final int KILO = 1024;
    private static final int POLL_MILLIS = 5;
    private static final String TWENTY =
            "--game new-dice --set max-dice=20 --set max-sides=20";

    private final String jar;
    private final Path home;
    private long peakKilobytes;

    private SolverBenchmark(String jar) throws IOException {
        this.jar = jar;
        home = Files.createTempDirectory(
                Path.of(jar).toAbsolutePath().getParent(), "bench");
    }

    /** Prints the table. */
    public static void main(String[] args) throws Exception {
        SolverBenchmark bench = new SolverBenchmark(args[0]);
        System.out.println(
                "| Command | Seconds | Peak MB | Plain solver, seconds | Ratio "
                        + "|");
        System.out.println("| --- | --- | --- | --- | --- |");
        bench.row("solve --rules basic",
                () -> PlainGreedSolver.solve(greed("basic"), 0));
        bench.row("solve --rules farkle", null);
        // The plain solver takes many minutes over the whole of farkle.
        bench.row("solve --rules farkle --target 2000",
                () -> PlainGreedSolver.solve(greed("farkle target=2000"), 0));
        bench.row("solve " + TWENTY, () -> PlainNewDiceSolver
                .solve(newDice("max-dice=20 max-sides=20")));
        bench.time("solve --rules farkle", bench.home);
        bench.row("advise --rules farkle --scores 2500,4000 115236", null);
        bench.row("odds 100d100", null);
        for (String target : List.of("2500", "5000", "20000")) {
            bench.row("solve --rules basic --target " + target, null);
        }
    }

    private void row(String command, Runnable plain) throws Exception {
        peakKilobytes = 0;
        double[] seconds = new double[RUNS];
        for (int i = 0; i < RUNS; i++) {
            seconds[i] = time(command, command.startsWith("advise") ? home
                    : Files.createTempDirectory(home, "cold"));
        }
        Arrays.sort(seconds);
        double median = seconds[RUNS / 2];
        String baseline = "| |";
        if (plain != null) {
            long start = System.nanoTime();
            plain.run();
            double slow = (System.nanoTime() - start) / NANOS;
            baseline = String.format(Locale.ROOT, "%.0f | %.0f |", slow,
                    slow / median);
        }
        System.out.printf(Locale.ROOT, "| `%s` | %.2f | %d | %s%n", command,
                median, peakKilobytes / KILO, baseline);
    }

    private double time(String command, Path diceHome) throws Exception {
        List<String> line = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java")
                        .toString(), "-jar", jar));
        line.addAll(List.of(command.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(line)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DICE_HOME", diceHome.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            notePeak(process);
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command + " failed");
        }
        return (System.nanoTime() - start) / NANOS;
    }

    private void notePeak(Process process) {
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)").matcher(Files
                    .readString(Path.of("/proc/" + process.pid() + "/status")));
            if (peak.find()) {
                peakKilobytes =
                        Math.max(peakKilobytes, Long.parseLong(peak.group(1)));
            }
        } catch (IOException e) {
            // The process has just ended, or this is not Linux.
        }
    }
}
