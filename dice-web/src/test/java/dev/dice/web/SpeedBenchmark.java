package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/**
 * Prints how soon the app answers with the processor throttled four times. It
 * asserts no time: {@code ./bench web}.
 */
class SpeedBenchmark extends BrowserTestCase {
    private static final int THROTTLE = 4;
    private static final int RUNS = 7;
    private static final Duration BETWEEN_TAPS = Duration.ofMillis(300);

    /**
     * From a click to the end of the next frame, and of the one that shows
     * some words.
     */
    private static final String TAP = """
            const [control, words] = arguments, start = performance.now();
            const times = [];
            return new Promise(done => {
              const look = () => requestAnimationFrame(() => {
                const shown = document.body.innerText.includes(words);
                setTimeout(() => {
                  times.push(performance.now() - start);
                  shown ? done([times[0], times.pop()]) : look();
                });
              });
              look();
              control.click();
            });""";

    private static final int SOLVES = 3;
    private static final Duration LONGEST_SOLVE = Duration.ofMinutes(30);

    /**
     * From a click until the table has shown a solve's progress, and has
     * stopped.
     */
    private static final String SOLVE = """
            const start = performance.now();
            const line = document.getElementById('table-estimating');
            let begun = false;
            new MutationObserver(() => {
              const solving = line.textContent.startsWith('Solving');
              if (begun && !solving) window.took ??= performance.now() - start;
              begun ||= solving;
            }).observe(line, {childList: true, characterData: true,
                              subtree: true});
            arguments[0].click();""";

    /** The later of the first paint and the end of the script. */
    private static final String FIRST_SCREEN = """
            const [page] = performance.getEntriesByType('navigation');
            return new Promise(done => new PerformanceObserver(paints => done(
              Math.max(page.loadEventEnd, paints.getEntries().pop().startTime)
            )).observe({type: 'paint', buffered: true}));""";

    private final Map<String, List<Double>> times = new LinkedHashMap<>();

    private void note(String what, Object millis) {
        times.computeIfAbsent(what, same -> new ArrayList<>())
                .add(((Number) millis).doubleValue());
    }

    private void time(String what, String label, String words) {
        until(() -> control(label) != null);
        LockSupport.parkNanos(BETWEEN_TAPS.toNanos());
        List<?> millis = (List<?>) script(TAP, control(label), words);
        note(what, millis.get(0));
        if (!words.isEmpty()) {
            note(what + ", until it is all there", millis.get(1));
        }
    }

    /** The processor time of the browser's processes so far. */
    private static long cpuMillis() {
        return ProcessHandle
                .current().descendants().mapToLong(process -> process.info()
                        .totalCpuDuration().orElse(Duration.ZERO).toMillis())
                .sum();
    }

    /**
     * Unthrottled, from the tap that starts a solve until the page has the
     * table.
     */
    private static void timeSolve(String rules, String label) {
        forgetTables();
        script("localStorage.clear(); localStorage['dice:setup'] = "
                + "arguments[0]", "rules " + rules + " scores=0,0\n");
        open("?seed=5");
        if (!label.equals("Play")) {
            tap("Play");
        }
        until(() -> control(label) != null);
        long cpu = cpuMillis();
        script(SOLVE, control(label));
        // The driver gives up on a script that waits for minutes.
        long deadline = System.nanoTime() + LONGEST_SOLVE.toNanos();
        while (script("return window.took") == null
                && System.nanoTime() < deadline) {
            LockSupport.parkNanos(BETWEEN_TAPS.toNanos());
        }
        Number millis = (Number) script("return window.took");
        System.out.printf(Locale.ROOT,
                "| Solving %s, and its processor time | %.0f | %d |%n", rules,
                millis.doubleValue(), cpuMillis() - cpu);
    }

    @Test
    void printSolveTimes() {
        for (int run = 0; run < SOLVES; run++) {
            timeSolve("greed", "Play");
        }
        if (Boolean.getBoolean("slow")) {
            timeSolve("facebook", "Solve exactly");
        }
        tap("Roll", "Hint");
        assertFalse(await("Hint: ").contains("about"));
    }

    @Test
    void printTimes() {
        forgetTables();
        // Throttling keeps a core busy, which would leave the solver none of
        // two. So it goes first.
        tap("Play");
        await("Solving");
        until(() -> !text().contains("Solving"));
        browser().executeCdpCommand("Emulation.setCPUThrottlingRate",
                Map.of("rate", THROTTLE));
        for (int run = 0; run < RUNS; run++) {
            script("localStorage.clear()");
            open("?seed=5");
            note("The first screen, from navigation", script(FIRST_SCREEN));
            time("Play", "Play", "your turn");
            time("The first roll", "Roll", "");
            time("A die", "5 keep", "");
            time("The first hint", "Hint", "Hint: ");
            time("A later roll", "Roll", "");
            time("A later hint", "Hint", "Hint: ");
            time("Bank", "Bank", "");
            tap("Back");
            time("The set-up", "Change", "");
            tap("Back");
            time("The list of rules", "Rules", "");
        }
        browser().executeCdpCommand("Emulation.setCPUThrottlingRate",
                Map.of("rate", 1));
        times.forEach((what, all) -> {
            Collections.sort(all);
            System.out.printf(Locale.ROOT, "| %s | %.0f | %.0f |%n", what,
                    all.get(RUNS / 2), all.get(RUNS - 1));
        });
        assertEquals(RUNS, times.get("Bank").size());
    }
}
