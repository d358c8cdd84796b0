package dev.dice.web;

import dev.dice.core.fixtures.Samples;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Prints what a pad, a history and a record cost at their usual size, and at
 * ten and thirty times that, which nearly fills the store. It asserts no time:
 * {@code ./bench scaling}.
 */
class ScalingBenchmark extends BrowserTestCase {
    private static final int[] TIMES = {1, 10, 30};
    private static final int USUAL_TURNS = 60;
    private static final int USUAL_GAMES = 30;
    private static final int RUNS = 2;

    /** Runs a script, until the end of the frame in which a test holds. */
    private static final String TIME = """
            const start = performance.now();
            const part = id => document.getElementById(id);
            %s;
            return new Promise(done => {
              const look = () => requestAnimationFrame(() => setTimeout(() =>
                %s ? done(Math.round(performance.now() - start)) : look()));
              look();
            });""";

    private static long time(String code, String condition) {
        return (Long) script(TIME.formatted(code, condition));
    }

    private static void print(String what, int usual, IntToLongFunction work) {
        StringBuilder row = new StringBuilder("| " + what + " | " + usual);
        for (int times : TIMES) {
            row.append(" | ").append(IntStream.range(0, RUNS)
                    .mapToLong(run -> work.applyAsLong(usual * times)).min()
                    .orElseThrow());
        }
        System.out.println(row + " |");
    }

    /** Loads the first page afresh, with just some records in the store. */
    private static void store(List<String> records) {
        open("");
        script("localStorage.clear(); arguments[0].forEach((text, id) => "
                + "localStorage['dice:game:' + id] = 'open 1\\n' + text)",
                records);
    }

    private static long openPad(int turns) {
        store(List.of(Samples.pad(turns)));
        return time("location.hash = 'pad/0'",
                "part('pad-heads').innerText.includes('%')");
    }

    @Test
    void printTimes() {
        print("Browser: opening a pad's turns", USUAL_TURNS,
                ScalingBenchmark::openPad);
        print("Browser: one more turn on it", USUAL_TURNS, turns -> {
            openPad(turns);
            return time("part('pad-bust').click()", "true");
        });
        print("Browser: resuming a record's turns", USUAL_TURNS, turns -> {
            store(List.of(Samples.game(turns, 1)));
            return time("location.hash = 'play/0'",
                    "part('table-seats').innerText.includes('Ada')");
        });
        print("Browser: listing a history's games, unread", USUAL_GAMES,
                games -> {
                    store(IntStream.range(0, games)
                            .mapToObj(game -> Samples.game(USUAL_TURNS, game))
                            .toList());
                    return time("location.hash = 'games/people'",
                            "part('people-left').hidden "
                                    + "&& part('people-list').innerText");
                });
    }
}
