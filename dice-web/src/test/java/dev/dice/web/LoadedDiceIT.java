package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A Kingdom Come player's whole path, from ticking dice to advice. */
class LoadedDiceIT extends BrowserTestCase {
    private static void own(String sought) {
        type("#dice-sought", sought);
        find("#dice-list input").click();
    }

    @Test
    void fromTheCollectionToAdviceAndAGame() throws IOException {
        open("#dice");
        own("devil");
        own("weighted");
        browser().navigate().refresh();
        await("2 dice ticked");
        find("#dice-more summary").click();
        type("#dice-against", "wieghted");
        type("#dice-target", "1000");
        await("Did you mean 'weighted'");
        audit("dice-collection");
        type("#dice-against", "odd");
        find("#dice-find").click();
        await("Against odd, 5 x fair, to 1,000");
        audit("dice-best");
        tap("Get advice");
        tap("Joker");
        press("12346");
        await("Keep j 1 2 3 4 ");
        audit("dice-advice");
        tap("Correct");
        type("#advice-points", "100");
        find("#advice-held input").click();
        audit("dice-correct");
        find("#advice-submit").click();
        await("tap 5 dice, with 100 at stake");
        browser().navigate().back();
        tap("Play a game");
        assertTrue(await("Clever")
                .contains("Kingdom Come with loaded dice, to 1,000"));
    }
}
