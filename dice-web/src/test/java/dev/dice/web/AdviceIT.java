package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.record.Positions;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/**
 * The advice page, from disk. With {@code -Dscreens} it leaves its
 * pictures.
 */
class AdviceIT extends BrowserTestCase {

    private static void start(String rules, String target) {
        open("#advice");
        find("#advice-rules").sendKeys(rules);
        type("#advice-target", target);
    }

    private static void tapEach(String digits) {
        tap(digits.split("", 0));
    }

    private static Object placesOfKeys() {
        return script("return [...document.querySelectorAll('#advice-pad > "
                + "button, #advice-actions button')].map(e => "
                + "JSON.stringify(e.getBoundingClientRect()))");
    }

    @Test
    void aGameByThumbWithNoScrollingAndNoKeyMoving() throws IOException {
        start("Kingdom", "1500");
        audit("advice-setup");
        tap("Start");
        await("Kingdom Come, to 1,500");
        Object places = placesOfKeys();
        tapEach("154");
        tap("Erase");
        audit("advice-faces");
        tapEach("2236");
        assertTrue(await("(exact)").contains("Keep 1 and roll 5 dice"));
        audit("advice-moves");
        assertEquals(places, placesOfKeys());
        assertEquals(false, script(
                "return document.documentElement.scrollHeight > innerHeight"));
        tapEach("44423");
        await("Keep 4 4 4 and bank 500");
        tap("Bank 500");
        await("What did your opponent bank?");
        tapEach("1500");
        audit("advice-total");
        assertEquals(places, placesOfKeys());
        tap("Bank 1,500");
        await("Opponent won with 1,500!");
        audit("advice-end");
        tap("New game", "Start");
        assertTrue(
                await("Your roll").contains("to 1,500 New You 0 Opponent 0"));
    }

    @Test
    @LongRun
    void byKeyboardAcrossAReloadAndACorrection() throws IOException {
        start("Zilch", "2000");
        find("#advice-players").sendKeys("8");
        type("#advice-fields > :last-child input", "1 950" + Keys.ENTER);
        await("Your roll");
        press("xxxxxxx300", Keys.ENTER, "11523");
        await("Last turn: beat 2,250");
        browser().navigate().refresh();
        press("6");
        await("to bust");
        audit("advice-crowd");
        tap("Correct");
        type("#advice-points", "125" + Keys.ENTER);
        await("a multiple of 50");
        audit("advice-correct");
        type("#advice-points", "2200" + Keys.ENTER);
        assertTrue(await("and bank 2,450").contains("with 2,200 at stake"));
        press("u");
        assertFalse(await("and roll").contains("at stake"));
    }

    @Test
    @LongRun
    void theBestMoveIsInViewAfterTheListWasScrolled() {
        start("Basic", "5000");
        tap("Start");
        press("111555");
        tap("Keep 5 and roll");
        press("11155");
        await("to bust");
        assertEquals(0L, script(
                "return document.getElementById('advice-moves').scrollTop"));
    }

    @Test
    @LongRun
    void aNewDiceGameGetsAdviceOnThePick() throws IOException {
        start("A New", "20");
        tap("Start");
        await("to win");
        audit("advice-pick");
        press("3", Keys.ENTER, "6", Keys.ENTER, "12", Keys.ENTER);
        audit("advice-worth");
        press("5", Keys.ENTER);
        assertTrue(await("You earned 7.").contains("You 7 Opponent 0"));
    }

    @Test
    @LongRun
    void aTrailerIsToldToStakeTheGame() {
        start("A New", "100");
        tap("Start");
        await("to win");
        press("1", Keys.ENTER, "100", Keys.ENTER, "1", Keys.ENTER);
        press("91", Keys.ENTER);
        await("Opponent earned 90.");
        press("1", Keys.ENTER);
        assertTrue(await("Pick 100,000 sides").contains("about 50.0% to win"));
    }

    @Test
    void houseRulesAreOfferedAndTheirNameStaysText() {
        script("localStorage['dice:rules'] = arguments[0]",
                RuleBook.read("")
                        .add(new NamedRules("<i>Ours</i>", Positions
                                .read("farkle opening=350 scores=0,0").rules()))
                        .write());
        start("<i>", "1000");
        tap("Start");
        assertTrue(await("<i>Ours</i>, to 1,000")
                .contains("Needs 350 to open."));
    }

    @Test
    void aRoundAPlaceAndAnOfferAreAskedForWhereTheRulesMind()
            throws IOException {
        script("localStorage['dice:rules'] = arguments[0]",
                "v1/Ours/zilch/rounds=3/extend=on/piggyback=on/done");
        open("#advice");
        find("#advice-rules").sendKeys("Ours");
        find("#advice-seat").sendKeys("Opp");
        find("#advice-round").sendKeys("2");
        find("#advice-fields select").sendKeys("2");
        tap("Start");
        press("1500");
        audit("advice-dice-left");
        tap("5 dice left");
        assertTrue(await("Take over 1,500 with 5 dice")
                .contains("Two busts in a row: a third costs 500."));
        tap("Correct");
        audit("advice-correct-all");
    }

    @Test
    void aDamagedSaveIsExplainedAndAFreshStartWorks() {
        script("localStorage['dice:advice'] = 'dice-advice 1\\n1|\\n"
                + "greed sco'");
        start("Basic", "500");
        await("could not be read");
        tap("Start");
        assertTrue(await("Your roll").contains("Basic, to 500"));
    }

    @Test
    @LongRun
    void twoTabsFollowTheSameGame() {
        start("Basic", "500");
        tap("Start");
        String first = browser().getWindowHandle();
        browser().switchTo().newWindow(WindowType.TAB);
        open("#advice");
        tap("Bust");
        browser().close();
        browser().switchTo().window(first);
        assertTrue(await("You went bust.").contains("What did your opponent"));
    }
}
