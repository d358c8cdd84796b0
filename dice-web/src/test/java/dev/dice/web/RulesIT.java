package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.app.rulefile.RuleFileWriter;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.LongRun;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The list of rules, their sheets and the editor. */
class RulesIT extends BrowserTestCase {
    private static final String MARKUP = "<img src=x> \u00c5sa's";
    private static final String OURS = "v1/Ours/farkle/minimum-bank=300/done";

    private static List<NamedRules> kept() {
        return RuleBook.read(
                (String) script("return localStorage['dice:rules'] || ''"))
                .all();
    }

    private static void assertInView(String words) {
        assertTrue(text().contains(words), text());
    }

    @Test
    @LongRun
    void aPresetIsChangedKeptDownloadedAndPlayed() throws IOException {
        tap("Rules");
        audit("rules-list");
        tap("Farkle");
        assertInView("Three pairs 1,500");
        audit("rules-sheet");
        tap("Change");
        type("#editor-name", MARKUP);
        type("#rule-three-pairs-number", "750");
        assertTrue(find("#editor-scoring").getText().contains("750"));
        type("#rule-opening", "77");
        tap("Keep these rules");
        assertEquals(find("#rule-opening"),
                browser().switchTo().activeElement());
        assertEquals("Enter a multiple of 5 from 0 (off) to 100,000.",
                find("#rule-opening-problem").getText());
        tap("Turns: more");
        audit("rules-editor");

        tap("Back", "Change");
        assertEquals("77", find("#rule-opening").getDomProperty("value"));
        type("#rule-opening", "" + Keys.ENTER);
        await("Kept in this browser");
        NamedRules ours = new NamedRules(MARKUP,
                Fixtures.greed("farkle three-pairs=750 opening=0"));
        assertEquals(List.of(ours), kept());
        assertEquals(MARKUP, find("#sheet-name").getText());

        tap("Share");
        assertInView("only on this device");
        audit("rules-share");
        tap("Download");
        assertEquals(RuleFileWriter.lines(ours.rules()),
                downloaded(".toml").lines().toList());
        tap("Close", "Back");
        await("By country");
        tap(MARKUP, "Play these rules", "Start", "Menu", "Rules and scoring");
        assertEquals(MARKUP, find("#sheet-name").getText());
        assertInView("Three pairs 750");
    }

    @Test
    @LongRun
    void oddRulesAreEnteredWithNoNotation() throws IOException {
        open("#rules");
        tap("New rules");
        type("#rule-aaabb-number", "1500");
        find("#rule-111111").sendKeys("Wins");
        tap("Turns: more");
        type("#rule-pits",
                "700" + Keys.TAB + "795" + Keys.TAB + "900" + Keys.TAB + "995");
        find("#rule-piggyback").sendKeys(" ");
        tap("Add a comb", "2", "4", "2");
        audit("rules-combination");
        tap("Any faces");
        press("50");
        tap("Add a comb", "6", "Exactly");
        press("5");
        tap("Remove A 6", "Keep these rules");
        assertEquals(
                Fixtures.greed("greed aaabb=1500 111111=win aab=50 "
                        + "pits=700-795,900-995 piggyback=on"),
                kept().get(0).rules());
    }

    @Test
    void aLinkOverwritesNothingAndNorDoesAnotherTab() throws IOException {
        try (Site site = new Site()) {
            browser().get(site.address() + "?seed=5#rules/" + OURS);
            tap("Share");
            assertFalse(text().contains("only on this device"));
            String link = find("#share-link").getDomProperty("value");
            assertEquals(site.address() + "#rules/" + OURS, link);
            tap("Copy link");
            await("Copied");
            tap("Close");
            assertEquals(List.of(), kept());

            String first = browser().getWindowHandle();
            browser().switchTo().newWindow(WindowType.TAB).get(
                    link.replace("300", "350").replace("s/v1/", "s%2Fv1%2F")
                            + ").");
            tap("Keep");
            browser().close();
            browser().switchTo().window(first);
            tap("Keep");
            assertEquals(
                    List.of(new NamedRules("Ours",
                            Fixtures.greed("farkle minimum-bank=350")),
                            new NamedRules("Ours 2",
                                    Fixtures.greed("farkle minimum-bank=300"))),
                    kept());
            assertEquals("Ours 2", find("#sheet-name").getText());
        }
    }

    @Test
    @LongRun
    void keptRulesAreRenamedAndDeletedBesideADamagedEntry() throws IOException {
        script("localStorage['dice:rules'] = arguments[0]",
                OURS + "\nv1/Cut/far\n");
        open("#rules");
        await("'v1/Cut/far' cannot be read");
        audit("rules-own");
        tap("Ours", "Change");
        type("#editor-name", "" + Keys.ENTER);
        assertInView("A name has 1 to 40 characters");
        type("#editor-name", "Mine" + Keys.ENTER);
        tap("Delete");
        assertEquals(List.of(), kept());
        tap("Undo");
        assertEquals(OURS.replace("Ours", "Mine") + "\nv1/Cut/far\n",
                script("return localStorage['dice:rules']"));
        tap("Back", "Remove what", "Remove it");
        assertEquals(OURS.replace("Ours", "Mine") + "\n",
                script("return localStorage['dice:rules']"));
    }

    @Test
    @LongRun
    void rulesThatCannotBeStoredSaySoAndStillPlayByKeyboard() {
        script("localStorage['dice:version'] = 'later'");
        open("#rules/" + OURS);
        press(Keys.TAB, Keys.TAB, Keys.ENTER);
        assertInView("nothing new is kept once the tab closes");
        assertEquals(List.of(), kept());
        press(Keys.ENTER);
        assertEquals("Ours", find("#setup-rules-0 :checked").getText());
    }

    @Test
    void filesOpenAndBadFilesAndLinksAreRefused() throws IOException {
        open("#rules");
        upload("wide.toml", "dice = 5".getBytes(StandardCharsets.UTF_16));
        await("is not UTF-8 text");
        upload("big.toml", "#".repeat(RuleFileReader.MAX_BYTES + 1)
                .getBytes(StandardCharsets.UTF_8));
        await("at most 64 KB");
        upload("Quick.toml", "\ufeff# \u00c5sa\r\nmax dice = 1,000\r\n"
                .getBytes(StandardCharsets.UTF_8));
        await("from 1 to 1,000.");
        assertEquals("Quick", find("#sheet-name").getText());
        audit("rules-new-dice");

        open("#change-rules/" + OURS.replace("/done", ""));
        await("cut short or damaged");
        audit("rules-bad-link");
        assertEquals(List.of(), kept());
    }
}
