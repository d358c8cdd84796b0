package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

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

    @Test
    void printTimes() {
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
