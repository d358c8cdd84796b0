package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.LongRun;
import dev.dice.core.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random taps, keys and typing never crash or wedge any page. */
class MonkeyIT extends BrowserTestCase {
    private static final int ROUNDS = Integer.getInteger("rounds", 1);
    private static final int TAPS = 60;
    /** The address that a run starts at, and any control that leads on. */
    private static final List<String> STARTS = List.of("pad/p", "pad",
            "games", "dice", "rules rules-new", "rules/v1/A/zonk/done",
            "advice", "setup", "play/mjm0a1b2c", "review/f", "card", "");
    private static final String PAD = """
            open 2
            dice-pad 1
            rules farkle target=1500
            player "Cy"
            player "Di"
            player "Ed"
            turn "Cy" 550
            end""";

    /** Brings back whatever the last run has deleted or played to its end. */
    private static void fillStore() throws IOException {
        fillStoreAsReleased();
        script("""
                localStorage['dice:game:p'] = arguments[0];
                localStorage['dice:game:f'] = 'done 3\\n' + arguments[1]""",
                PAD, Files.readString(Path.of("../compatibility/1.0.0/records",
                        "new-dice-finished.dice")));
    }

    private static void tapAround(String start, int seed) {
        script("location.hash = arguments[0]; return new Promise(done => "
                + "setTimeout(done))", start.split(" ", -1)[0]);
        if (start.contains(" ")) {
            find("#" + Text.afterFirstWord(start)).click();
        }
        assertEquals("", script("return monkey.run(arguments[0], arguments[1])",
                seed, TAPS), start + ", seed " + seed);
        until(() -> (Boolean) script("""
                return document.getElementById('page-table').hidden
                  || [...document.querySelectorAll('#table-actions button')]
                    .some(button => button.getClientRects().length)"""));
    }

    @Test
    @LongRun
    void randomTaps() throws IOException {
        browser().executeCdpCommand("Browser.setDownloadBehavior",
                Map.of("behavior", "deny"));
        script(Files.readString(Path.of("src/test/resources/monkey.js")));
        Random seeds = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            fillStore();
            for (String start : STARTS) {
                tapAround(start, seeds.nextInt(1, Integer.MAX_VALUE));
            }
        }
        assertEquals(List.of(), script("""
                return [...document.querySelectorAll(arguments[0])]
                  .map(part => part.id).filter(id => !monkey.seen.has(id))""",
                "main > section"));

        // All that it has stored can be read.
        open("#games/people");
        until(() -> !text().contains("Still to read"));
        assertEquals(true, script("""
                return localStorage['dice:history'].split('\\n').length - 1
                  === Object.keys(localStorage)
                    .filter(key => key.startsWith('dice:game:')).length"""));
    }
}
