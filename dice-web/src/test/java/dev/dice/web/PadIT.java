package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.PadState;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The score pad, from disk. With {@code -Dscreens} it leaves its pictures. */
class PadIT extends BrowserTestCase {
    private static void start(String names, String target) {
        open("#pad");
        find("#pad-names input").click();
        press(names.replace(" ", Keys.ENTER));
        type("#pad-target", target);
    }

    private static Object placesOfKeys() {
        return script("return [...document.querySelectorAll('#pad-digits *, "
                + "#pad-bust, #pad-bank')].map(e => "
                + "JSON.stringify(e.getBoundingClientRect()))");
    }

    private static void click(String... ids) {
        for (String id : ids) {
            find("#pad-" + id).click();
        }
    }

    @Test
    void aGameByThumbWithACorrectionAReloadAndARematch() throws IOException {
        start("Ada <b>Bo Cy", "1500");
        tap("Start");
        Object places = placesOfKeys();
        tap("550");
        click("bank");
        press("350", Keys.ENTER);
        tap("It is a bust");
        press("1500", Keys.ENTER);
        await("Last turn: beat 1,500");
        assertEquals(places, placesOfKeys());
        tap("bust: correct <b>Bo's round 1", "600", "Correct");
        browser().navigate().refresh();
        await("<b>Bo 600");
        audit("pad");
        press("xx");
        await("Cy's chance was lowest");
        tap("<b>Bo");
        assertTrue(await("<b>Bo's turn").matches(".*Bo 0 .*Cy 0 .*Ada 0 .*"));
    }

    @Test
    void theScoreIsKeptWhileTheWorkerIsBusyWithTheChances() {
        start("Ada Bo Cy", "1500");
        script("const send = Worker.prototype.postMessage; "
                + "Worker.prototype.postMessage = function (question) { "
                + "Worker.prototype.postMessage = send; "
                + "window.go = () => send.call(this, question); }");
        tap("Start");
        press("550", Keys.ENTER);
        assertFalse(await("Bo's turn").contains("%"));
        script("go()");
        await("%");
    }

    @Test
    void theScreenStaysAwakeAlsoAfterASwitchOfApps() {
        start("Ada", "500");
        script("""
                window.locks = [];
                navigator.wakeLock.request = async () => {
                  const lock = {release() { lock.released = true; }};
                  locks.push(lock);
                  return lock;
                };""");
        String held = "return locks.map(lock => !lock.released).join()";
        tap("Start");
        assertEquals("true", script(held));
        script("locks[0].release(); "
                + "document.dispatchEvent(new Event('visibilitychange'))");
        assertEquals("false,true", script(held));
        press("500", Keys.ENTER);
        assertEquals("false,false", script(held));
    }

    @Test
    @LongRun
    void twelveComeAndGoAndEveryScreenIsAudited() throws IOException {
        start("a b c d e f g h i j " + "W".repeat(Short.SIZE * 2), "1000");
        audit("pad-form");
        tap("Start", "Players and rules");
        type("#pad-newcomer", "A" + Keys.ENTER);
        await("already");
        audit("pad-players");
        type("#pad-newcomer", "Late" + Keys.ENTER);
        tap("Players and rules", "a: Leaves", "Skip turn");
        press("600h");
        tap("2");
        await("Best: ");
        audit("pad-hint");
        tap("Close");
        press("50", Keys.ENTER);
        await("450 more needed");
        audit("pad-question");
        tap("Take 50 anyway");
        press("1000", Keys.ENTER);
        audit("pad-crowd");
        press("x".repeat(PadState.MAX_PLAYERS - 2));
        await("d's chance was lowest");
        audit("pad-end");
        press("u");
        await("c's turn");
    }

    @Test
    @LongRun
    void twoTabsKeepTheSamePad() {
        start("Ada", "5000");
        tap("Start");
        String first = browser().getWindowHandle();
        browser().switchTo().newWindow(WindowType.TAB);
        open("#pad");
        tap("Continue the last pad");
        press("600", Keys.ENTER);
        browser().close();
        browser().switchTo().window(first);
        await("Ada 600");
        // This tab is not told of its own script's change, as if it had slept.
        script("for (const key of Object.keys(localStorage)) { localStorage"
                + "[key] = localStorage[key].replace('\" 600', '\" 700'); }");
        press("100", Keys.ENTER);
        assertTrue(await("Another tab has changed").contains("Ada 700"));
    }

    @Test
    void thePageOfSomeRulesLeadsToAPadUnderThem() {
        open("#rules/v1/Ours/farkle/opening=350/done");
        tap("Score pad");
        type("#pad-names input", "Ada");
        tap("Start");
        await("Needs 350 to open");
    }

    @Test
    @LongRun
    void aDamagedPadIsExplainedAndLeftAlone() {
        String cut = "open 1\ndice-pad 1\nrules basic\nplayer \"A";
        script("localStorage['dice:game:x'] = arguments[0]", cut);
        open("#pad/x");
        assertTrue(await("The record is cut off").contains("Who is playing"));
        assertEquals(cut, script("return localStorage['dice:game:x']"));
    }
}
