package dev.dice.midlet.build;

import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.greed.solution.CompactWinTable;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;

/**
 * Runs {@link PhoneWork} through the phone build, and keeps the bytecodes that
 * each kind of work took.
 */
final class PhoneCosts {
    private static final long MAX_FOR_TURN_OR_HINT = 25_000_000;
    private static final long MAX_FOR_TABLES = 100_000_000;
    private static final int MAX_PLAYERS = 4;
    private static final double MILLION = 1e6;

    private final Map<String, LongSummaryStatistics> byKind = new TreeMap<>();
    private final Map<String, String> worst = new TreeMap<>();
    private final byte[] table =
            Sources.read(LoweredJar.SHIPPED, CompactWinTable.RESOURCE::equals)
                    .get(CompactWinTable.RESOURCE);
    private final ClassLoader classes;

    PhoneCosts(Path folder) throws IOException, InterruptedException {
        classes = LoweredJar.metered(folder, PhoneWork.class);
    }

    /**
     * Tries so many positions under every preset, number of players and
     * target, and some rounds of A New Dice Game.
     */
    PhoneCosts survey(List<Preset> presets, String targets, int positions)
            throws ReflectiveOperationException {
        for (int target : numbers(targets)) {
            for (Preset preset : presets) {
                GreedRules rules = preset.rules();
                // A game of fixed rounds is the same at any target.
                boolean repeats =
                        rules.rounds() > 0 && target != numbers(targets)[0];
                for (int players = rules.minPlayers();
                        !repeats && players <= MAX_PLAYERS; players++) {
                    measure(preset + " " + target + " " + players, positions);
                }
            }
            measure("new-dice " + target, positions);
        }
        return this;
    }

    /** Takes the arguments of {@link PhoneWork}. */
    void measure(String setUp, int positions)
            throws ReflectiveOperationException {
        ObjLongConsumer<String> costs = this::note;
        ((Runnable) classes.loadClass(PhoneWork.class.getName())
                .getConstructors()[0]
                .newInstance(setUp, setUp.split(" "), positions, table, costs))
                .run();
    }

    private void note(String work, long cost) {
        String kind = work.substring(0, work.indexOf(':'));
        LongSummaryStatistics seen = byKind.computeIfAbsent(kind,
                first -> new LongSummaryStatistics());
        if (cost > seen.getMax()) {
            worst.put(kind, work);
        }
        seen.accept(cost);
    }

    /** Seating a player builds its tables, and comes before the game too. */
    void assertWithinLimits() {
        assertTrue(
                byKind.keySet().containsAll(List.of("tables", "hint",
                        "turn of expert", "lucky turn of max-score")),
                byKind::toString);
        byKind.forEach((kind, seen) -> {
            long limit = kind.equals("tables") || kind.equals("seating")
                    ? MAX_FOR_TABLES : MAX_FOR_TURN_OR_HINT;
            assertTrue(seen.getMax() > 0 && seen.getMax() <= limit,
                    seen.getMax() + " bytecodes for " + worst.get(kind) + "\n"
                            + table());
        });
    }

    /** Returns a row for each kind of work, in millions of bytecodes. */
    String table() {
        StringBuilder rows =
                new StringBuilder("| Work | Times | Mean | Most | Where |\n");
        byKind.forEach((kind, seen) -> rows.append(String.format(Locale.ROOT,
                "| %s | %d | %.2f | %.2f |%s |%n", kind, seen.getCount(),
                seen.getAverage() / MILLION, seen.getMax() / MILLION,
                worst.get(kind).substring(kind.length() + 1))));
        return rows.toString();
    }
}
