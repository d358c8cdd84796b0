package dev.dice.web;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.solve.Solver;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.GreedState;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PlayIT extends BrowserTestCase {
    private static String dice() {
        return (String) script(
                "return [...document.querySelectorAll('#greed-dice "
                        + "button')].map(die => "
                        + "die.getAttribute('aria-label')).join(', ')");
    }

    private static void setUp(String lines) {
        script("localStorage['dice:setup'] = arguments[0]",
                lines.replace("; ", "\n") + "\n");
        open("?seed=5");
    }

    @Test
    void oneTapStartsAGameAndEveryTapSaysWhatTheButtonsWillDo() {
        open("?seed=5");
        tap("Play", "Roll");
        assertEquals("5 keep, 5 keep, 6 roll, 3 roll, 6 roll, 4 roll", dice());
        assertTrue(text().contains("Keeping 5 5 for 100. Roll 4 dice Bank 100"),
                text());
        tap("5 keep");
        assertTrue(text().contains("Keeping 5 for 50. Roll 5 dice Bank 50"),
                text());
        tap("3 roll");
        assertTrue(text().contains("Every kept die must score"));
        assertEquals("true", control("Roll").getDomAttribute("aria-disabled"));
    }

    @Test
    void anAnimationSwallowsNoTap() {
        browser().executeCdpCommand("Emulation.setEmulatedMedia",
                Map.of("features", List.of()));
        open("?seed=5");
        tap("Play");
        await("your turn");
        assertEquals(true, script("""
                document.querySelector('[data-command=roll]').click();
                const die = document.querySelector('#greed-dice button');
                const box = die.getBoundingClientRect();
                const moving = document.getAnimations().length > 0;
                document.elementFromPoint(box.left + 20, box.top + 20)
                  .closest('button').click();
                return moving;"""));
        assertTrue(dice().startsWith("5 roll, 5 keep"));
    }

    @Test
    void theKeyboardAlonePlaysAGameAndUndoesAMove() {
        setUp("rules greed target=1000 scores=0,0; opponent coward; pace 0");
        press(Keys.TAB, Keys.ENTER);
        await("your turn");
        press("r5");
        assertTrue(text().contains("Keeping 5 for 50."));
        press("5b");
        await("your turn");
        press("u");
        assertTrue(text().contains("Player 0 Coward 0")
                && dice().startsWith("5 keep, 5 keep"), text());
        until(() -> {
            press("br");
            return control("Review") != null;
        });
        assertTrue(find("[role=log]").getDomProperty("textContent")
                .contains("Coward rolls "));
        assertEquals(false,
                script("return document.activeElement === document.body"));
    }

    @Test
    @LongRun
    void backLeadsFromTheReviewToTheTableToTheFirstPageAndASetUpIsRemembered() {
        open("?seed=5");
        tap("Change the game");
        type("#setup-name-0", "<b>Zo\u00eb</b>");
        type("#setup-target-0", "0");
        tap("Start");
        assertTrue(text().contains("Target must be a whole number from 1"),
                text());
        type("#setup-target-0", "50");
        tap("Start", "Roll", "Bank", "Review");
        await("<b>Zo\u00eb</b> won.");
        browser().navigate().refresh();
        await("<b>Zo\u00eb</b>'s chance to win");
        browser().navigate().back();
        await("<b>Zo\u00eb</b> wins with 100!");
        browser().navigate().back();
        await("Greed, to 50, against Clever");
    }

    @Test
    @LongRun
    void peoplePassThePhoneAndTheTutorAsks() {
        setUp("rules greed target=2000 scores=0,0; opponent human:Bo; "
                + "tutor on");
        tap("Play", "Roll", "Bank");
        await("anyway? Tutor: better to keep 5 and roll 5 dice");
        tap("Yes");
        await("Bo, your turn.");
    }

    @Test
    void hintsEstimateUntilTheWorkerHasSolvedAndThenStayExact() {
        String exact = "Hint: Keep 5 and roll 5 dice: "
                + exactHint("basic target=3500 scores=0,0 roll=556364");
        forgetTables();
        setUp("rules basic target=3500 scores=0,0; opponent expert");
        // The worker is held back, so that the test does not race it.
        script("const send = Worker.prototype.postMessage; "
                + "Worker.prototype.postMessage = function (text) { "
                + "this.onmessage({data: 1}); window.go = () => "
                + "send.call(this, text); }");
        tap("Play", "Roll", "Hint");
        assertTrue(await("5 dice: about ")
                .contains("Estimates until then."));
        script("go()");
        until(() -> !text().contains("Solving"));
        tap("Hint");
        await(exact);

        browser().navigate().refresh();
        script("window.Worker = null");
        until(() -> {
            tap("Hint");
            return await("Hint: ").contains(exact);
        });
    }

    @Test
    @LongRun
    void aSlowSolveWaitsForItsButtonGoesOnElsewhereAndIsKept() {
        forgetTables();
        setUp("rules basic dice=5 target=3100 wipe=on scores=0,0");
        tap("Play", "Roll", "Hint");
        await(": about ");
        tap("Solve exactly", "Stop solving", "Solve exactly", "Back",
                "Continue");
        await("Hint");
        until(() -> !text().contains("olving"));

        browser().navigate().refresh();
        script("window.Worker = null");
        until(() -> {
            tap("Hint");
            return !await("Hint: ").contains("about");
        });
    }

    private static String exactHint(String position) {
        GreedState state = GreedState.parse(position);
        return AdviceWords.percent(new Solver().solve(state.rules()).rank(state)
                .get(0).winChance());
    }

    @Test
    void theSecondTapOfADoubleTapMakesNoMove() {
        open("?seed=5");
        tap("Play");
        await("your turn");
        script("const press = detail => "
                + "document.querySelector('#table-large "
                + "button').dispatchEvent(new MouseEvent('click', "
                + "{detail})); press(1); press(2);");
        assertEquals("5 keep, 5 keep, 6 roll, 3 roll, 6 roll, 4 roll", dice());
    }

    @Test
    @LongRun
    void theRulesAreATapAwayAndGoByTheirOwnName() {
        script("localStorage['dice:rules'] = arguments[0]", RuleBook.read("")
                .add(new NamedRules("Ours", greed("basic dice=5 opening=500")))
                .write());
        setUp("rules basic dice=5 opening=500 target=2000 scores=0,0; rolls "
                + "typed; pace 0");
        assertTrue(text().contains("Ours, to 2,000, against Clever"), text());
        tap("Change the game or players");
        assertEquals("own:Ours",
                find("#setup-rules-0").getDomProperty("value"));
        tap("Back", "Play", "Menu", "Rules and scoring", "Back to the game",
                "It was a bust");
        press("15234");
        await("Set aside");
        assertEquals("1 5", find("#greed-aside").getDomAttribute("aria-label"));
        assertTrue(text().contains("Ours, to 2,000"));
        script("location.hash = 'rules/v1/Theirs/zilch/done'");
        await("Play these rules");
    }
}
