package dev.dice.ai.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Times whole processes with a cold cache, taking turns with the first
 * release, as the machine's speed swings. Takes the two built checkouts, this
 * one first.
 */
public final class SpeedBenchmark {
    private static final int RUNS = 5;
    private static final double NANOS = 1e9;
    private static final int KILO = 1024;
    private static final int POLL_MILLIS = 25;
    private static final String ARENA =
            "./dice arena clever clever --rules farkle --threads 1";
    private static final String MILLION = " --games 1000000";

    private static final String SIX_EACH = "solve --rules kingdom-come --set "
            + "loadout-1=odd,lucky,weighted,devils-head,favourable,pie --set "
            + "loadout-2=aranka,king,monk,painted,strip,heavenly-kingdom";
    private static final String TWENTY_OWNED = "loadout --own odd,lucky,"
            + "weighted,devils-head,favourable,heavenly-kingdom,aranka,king,"
            + "monk,painted,strip,pie,tengri,grimy,greasy,shrinking,three,"
            + "sad-greaser,mother-of-pearl,cautious-cheater";

    private final Path now;
    private final Path released;
    private final Path homes;

    private record Run(double seconds, long kilobytes) {
    }

    private SpeedBenchmark(Path now, Path released) throws IOException {
        this.now = now;
        this.released = released;
        homes = Files.createTempDirectory(now.resolve("dice-cli/target"),
                "bench");
    }

    /** Prints the table. */
    public static void main(String[] args) throws Exception {
        SpeedBenchmark bench =
                new SpeedBenchmark(Path.of(args[0]).toAbsolutePath(),
                        Path.of(args[1]).toAbsolutePath());
        System.out.println(
                "| Command | Seconds | Peak MB | 1.0.0, seconds | Times as "
                        + "fast |");
        System.out.println("| --- | --- | --- | --- | --- |");
        for (String command : List.of("solve --rules basic",
                "solve --rules farkle", "solve --rules basic --target 20000",
                "solve --game new-dice --set max-dice=20 --set max-sides=20",
                ARENA, ARENA + MILLION,
                "./dice arena max-score expert --rules basic --games 100000")) {
            bench.compare(command);
        }
        // The first release only estimated these, or had no loaded dice.
        for (String command : List.of("solve --rules facebook",
                "solve --rules zilch", SIX_EACH, TWENTY_OWNED)) {
            Run run = bench.run(bench.now, command);
            System.out.printf(Locale.ROOT, "| `%s` | %.0f | %d | | |%n",
                    command, run.seconds, run.kilobytes / KILO);
        }
    }

    private void compare(String command) throws Exception {
        List<Run> ours = new ArrayList<>();
        List<Run> theirs = new ArrayList<>();
        while (ours.size() < RUNS) {
            ours.add(run(now, command));
            theirs.add(run(released, command));
        }
        System.out.printf(Locale.ROOT, "| `%s` | %.2f | %d | %.2f | %.2f |%n",
                command, median(ours).seconds, median(ours).kilobytes / KILO,
                median(theirs).seconds,
                median(theirs).seconds / median(ours).seconds);
    }

    private static Run median(List<Run> runs) {
        return runs.stream().sorted(Comparator.comparingDouble(Run::seconds))
                .toList().get(runs.size() / 2);
    }

    /** A command that does not name the launcher is run by plain Java. */
    private Run run(Path checkout, String command) throws Exception {
        List<String> line = new ArrayList<>(command.startsWith("./") ? List.of()
                : List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString(),
                        "-jar", "dice-cli/target/dice.jar"));
        line.addAll(List.of(command.split(" ")));
        ProcessBuilder builder =
                new ProcessBuilder(line).directory(checkout.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DICE_HOME",
                Files.createTempDirectory(homes, "cold").toString());
        long peak = 0;
        long start = System.nanoTime();
        Process process = builder.start();
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakKilobytes(process));
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command + " failed");
        }
        return new Run((System.nanoTime() - start) / NANOS, peak);
    }

    private static long peakKilobytes(Process process) {
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)").matcher(Files
                    .readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        } catch (IOException e) {
            // The process has just ended, or this is not Linux.
            return 0;
        }
    }
}
