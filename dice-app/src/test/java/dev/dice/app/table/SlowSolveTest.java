package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Command;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Offer;
import dev.dice.app.view.ReviewReport;
import dev.dice.app.view.View;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.record.Rolls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlowSolveTest {
    /** Counts as slow, and takes a second. */
    private static final GreedRules SLOW =
            greed("basic dice=5 target=3100 wipe=on");

    private static FakeFrontEnd atFirstMove(FakeFrontEnd app) {
        return app.start(SLOW, "expert", Rolls.SEEDED, true).act(Command.ROLL);
    }

    private static boolean hintsExactly(FakeFrontEnd app) {
        String words = app.act(Command.HINT).words();
        assertTrue(words.contains("% to win"), words);
        return !words.contains("about");
    }

    private static boolean onlyLookedUp(FakeFrontEnd app) {
        return !app.requests().isEmpty()
                && app.requests().stream().allMatch(SolveRequest::cachedOnly);
    }

    @ParameterizedTest
    @CsvSource({"BROWSER", "FULL_SCREEN"})
    void aWholeGameAndItsReviewNeverStartIt(Style style) {
        FakeFrontEnd app = atFirstMove(new FakeFrontEnd(style));
        assertFalse(hintsExactly(app));
        assertTrue(app.words().endsWith("[Solve exactly]"), app.words());
        assertTrue(app.table().estimating()
                .matches("Estimates only. Solving takes .+"));
        app.playToEnd().act(Command.REVIEW);
        assertInstanceOf(View.Review.class, app.controller().view());
        assertTrue(onlyLookedUp(app));
    }

    @Test
    void playGoesOnWhileItRunsAndItCanBeStoppedAndAskedForAgain() {
        FakeFrontEnd app = atFirstMove(new FakeFrontEnd(Style.FULL_SCREEN));
        app.holdSolves(true);
        app.act(Command.SOLVE);
        SolveRequest request = app.requests().get(app.requests().size() - 1);
        app.controller().receive(SolveResult.progress(request, 2));
        assertTrue(app.table().estimating().startsWith("Solving: 2%."));
        assertFalse(hintsExactly(app));

        app.act(Command.STOP_SOLVING).holdSolves(false);
        assertFalse(hintsExactly(app));
        assertTrue(hintsExactly(app.act(Command.SOLVE)));
        assertEquals("", app.table().estimating());
        assertFalse(app.words().contains("olv"), app.words());
    }

    @Test
    void aFailureIsToldAndMayBeTriedAgain() {
        FakeFrontEnd app = new FakeFrontEnd(Style.BROWSER)
                .start(greed("facebook"), "clever", Rolls.SEEDED, false)
                .act(Command.SOLVE);
        assertEquals("The solve failed, so estimates must do.",
                app.table().estimating());
        assertTrue(Offer.includes(app.table().offers(), Command.SOLVE));
    }

    @ParameterizedTest
    @CsvSource({"BROWSER", "FULL_SCREEN", "PIPE"})
    void aStoredTableIsUsedUnasked(Style style) {
        FakeFrontEnd app = atFirstMove(new FakeFrontEnd(style).cache(SLOW));
        assertTrue(hintsExactly(app));
        assertTrue(onlyLookedUp(app));
    }

    @Test
    void aTableStoredMeanwhileIsFoundOnComingBack() {
        FakeFrontEnd app = atFirstMove(new FakeFrontEnd(Style.BROWSER));
        assertTrue(hintsExactly(
                app.act(Command.PAUSE).cache(SLOW).act(Command.RESUME)));
    }

    @Test
    void anOpenReviewTurnsExact() {
        FakeFrontEnd app = atFirstMove(new FakeFrontEnd(Style.BROWSER))
                .playToEnd().act(Command.REVIEW);
        assertTrue(verdict(app).contains("estimates"));
        assertTrue(Offer.includes(app.controller().view().offers(),
                Command.SOLVE));
        assertFalse(verdict(app.act(Command.SOLVE)).contains("estimates"));
    }

    private static String verdict(FakeFrontEnd app) {
        return ((ReviewReport.Charted) ((View.Review) app.controller().view())
                .report()).result();
    }

    @ParameterizedTest
    @CsvSource({"BROWSER, facebook, clever clever",
            "BROWSER, facebook piggyback=on, clever",
            "BROWSER, basic target=1000, clever",
            "KEYPAD, basic target=3100 dice=5 wipe=on, clever"})
    void nothingIsOfferedWhereItWouldNotHelp(Style style, String rules,
            String opponents) {
        FakeFrontEnd app = new FakeFrontEnd(style).start(greed(rules),
                opponents, Rolls.SEEDED, false);
        assertFalse(Offer.includes(app.table().offers(), Command.SOLVE));
        assertEquals("", app.table().estimating());
    }
}
