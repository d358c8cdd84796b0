package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WindowType;

/**
 * No game is lost: to a reload, another tab, or a store that is full, blocked
 * or damaged.
 */
class StoreIT extends BrowserTestCase {
    private static final Path RELEASED =
            Path.of("../compatibility/1.0.0/records");

    /** Three players, so that no solve runs beside the test. */
    private static String startAndRoll() {
        script("try { localStorage['dice:setup'] = 'opponent clever\\n"
                + "'.repeat(2); } catch (e) { }");
        open("?seed=5");
        tap("Play", "Roll", "Roll 4");
        return await("Set aside");
    }

    private static List<?> games() {
        return (List<?>) script(
                "return Object.keys(localStorage).filter(key => "
                        + "key.startsWith('dice:game:')).sort().map(key => "
                        + "localStorage[key])");
    }

    @Test
    void aReloadShowsTheSameDiceAndTheFirstPageOffersTheGame() {
        String table = startAndRoll();
        browser().navigate().refresh();
        assertEquals(table, await("Set aside"));
        open("");
        tap("Play", "Back", "Continue");
        await("Set aside");
        assertEquals(1, games().size());
    }

    @Test
    void aGameThatGoesOnInAnotherTabIsLeftThere() {
        startAndRoll();
        String first = browser().getWindowHandle();
        String address = browser().getCurrentUrl();
        browser().switchTo().newWindow(WindowType.TAB).get(address);
        tap("Roll");
        browser().close();
        browser().switchTo().window(first);
        await("gone on in another tab");
        assertEquals(1, games().size());
    }

    @Test
    void ifTwoTabsMoveAtOnceBothKeepTheirMoves() {
        startAndRoll();
        script("for (const key in localStorage) { if "
                + "(key.startsWith('dice:game:')) { localStorage[key] = "
                + "localStorage[key].replace('\\nend', 'bank\\nend'); } }");
        tap("Roll");
        assertEquals(2, games().size());
        assertTrue(games().get(0).toString().endsWith("bank\nend\n"));
        assertTrue(games().get(1).toString()
                .matches("(?s).*\nkeep [^\n]*\nroll [^\n]*\nkeep .*"));
    }

    @Test
    void aFullStoreIsSaidAndTheGameGoesOnAndIsSavedOnceThereIsRoom()
            throws IOException {
        script("for (let size = 1 << 22, n = 0; size > 0; ) { try { "
                + "localStorage['filler' + n++] = 'x'.repeat(size); } catch "
                + "(e) { size >>= 1; } }");
        assertTrue(startAndRoll().contains("storage is full"));
        tap("Menu", "Download");
        assertEquals(Phase.MOVE,
                GameRecord.read(downloaded(".dice")).state().phase());
        script("localStorage.clear()");
        tap("Close", "Roll");
        assertFalse(text().contains("storage is full"));
        assertEquals(1, games().size());
    }

    @Test
    void aBlockedStoreIsSaidAndTheGameGoesOn() {
        Object blocker = browser().executeCdpCommand(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source",
                        "for (const name of ['localStorage', 'indexedDB']) "
                                + "{ Object.defineProperty(window, name, "
                                + "{get() { throw new DOMException('', "
                                + "'SecurityError'); }}); }"))
                .get("identifier");
        try {
            assertTrue(startAndRoll().contains("blocks storage"));
            tap("Back", "Continue");
            await("Set aside");
        } finally {
            browser().executeCdpCommand(
                    "Page.removeScriptToEvaluateOnNewDocument",
                    Map.of("identifier", blocker));
        }
    }

    @Test
    void whatIsDamagedOrFromANewerVersionIsSaidAndLeftAlone() {
        script("localStorage['dice:game:x'] = 'open 1\\ndice-record 1\\n"
                + "<img src=x>'; localStorage['dice:setup'] = 'rules "
                + "\\u0000\\n'");
        open("");
        await("A saved game is damaged");
        tap("History");
        await("A damaged game");
        script("localStorage['dice:version'] = '2'");
        assertTrue(startAndRoll().contains("from a newer version"));
        assertEquals(List.of("open 1\ndice-record 1\n<img src=x>"), games());
    }

    @Test
    void saysOnceHowToKeepGamesSafeIfTheBrowserWillNot() {
        script("navigator.storage.persist = () => Promise.resolve(false)");
        tap("Play", "Roll", "Back");
        await("add Dice to your home screen");
        open("");
        assertFalse(text().contains("home screen"));
    }

    @ParameterizedTest
    @CsvSource({"greed-unfinished, Zilch",
            "new-dice-finished, Player wins with 64!", "real-dice, Undo"})
    void aTerminalsRecordOpensAndDownloadsUnchanged(String name, String shown)
            throws IOException {
        byte[] record = Files.readAllBytes(RELEASED.resolve(name + ".dice"));
        tap("History");
        upload("game.dice", record);
        await(shown);
        tap("Back", "Download");
        assertEquals(new String(record, StandardCharsets.UTF_8),
                downloaded(".dice"));
        tap("Delete", "Delete");
        assertEquals(List.of(), games());
    }

    @Test
    void aFileThatIsBadOrTooLargeGetsItsReason() throws IOException {
        String record = Files.readString(RELEASED.resolve("real-dice.dice"));
        tap("History");
        upload("cut.dice",
                record.replace("\nend", "").getBytes(StandardCharsets.UTF_8));
        await("The record is cut off");
        upload("wide.dice", record.getBytes(StandardCharsets.UTF_16));
        await("'wide.dice' is not UTF-8 text");
        upload("huge.dice", record.repeat(Short.MAX_VALUE)
                .getBytes(StandardCharsets.UTF_8));
        await("at most 1 MB");
        assertEquals(List.of(), games());
    }

    @Test
    void aReleasedStoreOpensWhole() throws IOException {
        fillStoreAsReleased();
        open("");
        assertTrue(text().contains("Zilch, to 3,000, against Coward, Bo"),
                text());
        tap("Continue");
        await("Keeping 1 1 1 for 1,000.");
        tap("Back", "Advice");
        await("Keep 1 1 1 and bank 1,000");
        tap("Back", "Rules");
        await("Our table");
        open("#pad");
        await("Cy 1,750, Zo\u00eb 0");
        open("#dice");
        assertTrue(await("2 dice ticked")
                .contains("Against odd, 5 x fair, to 1,000"));
        open("#rules/v1/Yours/zilch/aaabb=1500/done");
        await("Full house 1,500");
    }
}
