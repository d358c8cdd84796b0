package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Prints how soon the app answers with the processor throttled four times. It
 * asserts no time: {@code ./bench web}.
 */
class SpeedBenchmark extends BrowserTestCase {
    private static final int THROTTLE = 4;
    private static final int RUNS = 7;

    /** From a click to the end of the frame that shows some words. */
    private static final String TAP = """
            const [control, words] = arguments, start = performance.now();
            control.click();
            return new Promise(done => {
              const end = () => done(performance.now() - start);
              const look = () => requestAnimationFrame(() => setTimeout(
                document.body.innerText.includes(words) ? end : look));
              look();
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
        note(what, script(TAP, control(label), words));
    }

    @Test
    void printTimes() {
        browser().executeCdpCommand("Emulation.setCPUThrottlingRate",
                Map.of("rate", THROTTLE));
        for (int run = 0; run < RUNS; run++) {
            script("localStorage.clear()");
            open("?seed=5");
            note("The first screen, from navigation", script(FIRST_SCREEN));
            time("Play, to the table", "Play", "your turn");
            time("The first roll", "Roll", "Keeping");
            time("A die", "5 keep", "Keeping 5 for");
            time("The first hint, to its tap's answer", "Hint", "");
            await("Hint: ");
            time("A later roll", "Roll", "Set aside");
            time("A later hint", "Hint", "Hint: ");
            time("Bank", "Bank", "");
            time("Back to the first screen", "Back", "Continue");
            time("The set-up", "Change", "Opponent");
            time("Back again", "Back", "Continue");
            time("Rules", "Rules", "Farkle");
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
