package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.LongRun;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Every screen of play, at every size, in both themes. With {@code -Dscreens}
 * it leaves their pictures.
 */
class ScreensIT extends BrowserTestCase {
    @Test
    void aGameOfGreedFromTheFirstPageToItsReview() throws IOException {
        open("?seed=5");
        audit("home");
        tap("Change the game");
        find("#setup-rules-0").sendKeys("Farkle");
        type("#setup-target-0", "1500");
        tap("On", "Instant");
        audit("setup");
        tap("Start");
        await("your turn");
        audit("table-start");
        tap("Roll", "Hint");
        await("Hint:");
        audit("table-hint");
        tap("Menu");
        audit("table-menu");
        tap("Off", "Close");
        while (control("Review") == null) {
            press("byr");
        }
        await(" dice; ");
        audit("table-end");
        tap("Review");
        await("Luck or skill");
        audit("review");
        tap("Back", "Back", "History");
        audit("games");
    }

    @Test
    @LongRun
    void aCrowdedTableWithRealDiceAndAQuestion() throws IOException {
        script("localStorage['dice:setup'] = arguments[0]",
                "rules zilch target=1000 scores=0,0\nname "
                        + "W".repeat(Byte.SIZE * 2) + "\n"
                        + "opponent human:Bo\n".repeat(Byte.SIZE - 1)
                        + "rolls typed\ntutor on\n");
        open("");
        tap("Play");
        await("Which faces");
        press("111");
        audit("table-real-dice");
        press("234b");
        await("anyway?");
        press("y");
        await("Last turn");
        press("111234", "111", "4", "4b");
        await("This bank loses the game");
        audit("table-question");
        press("nr");
        await("Which faces");
        press("234");
        await("Bust!");
    }

    @Test
    @LongRun
    void aNewDiceGame() throws IOException {
        open("?seed=1#setup");
        tap("A New Dice Game", "Instant", "Start");
        await("How many dice");
        audit("round-start");
        tap("One more", "Pick dice");
        await("How many sides");
        audit("round");
    }

    @Test
    void theChecksCanFail() throws IOException {
        audit("home");
        script("const b = document.querySelector('#home-play'); "
                + "b.textContent = ''; b.style.minHeight = '20px'; "
                + "b.style.width = '900px'");
        assertEquals(List.of("button-name #home-play"), violations());
        assertEquals(2, ((List<?>) layoutFaults()).size());
    }
}
