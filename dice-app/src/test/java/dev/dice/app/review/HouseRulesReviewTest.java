package dev.dice.app.review;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.greed.PointAdvice;
import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.View;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HouseRulesReviewTest {

    private static String review(Style style, String rules,
            List<String> opponents, String lines) {
        FakeFrontEnd front = new FakeFrontEnd(style);
        front.controller().start(new GameChoice(greed(rules), "Ann", opponents,
                Rolls.TYPED, new Assistance(false, 0)));
        front.settle().enter(lines).act(Command.REVIEW);
        return assertInstanceOf(View.Review.class, front.controller().view())
                .report().toString().replaceAll(",? +", " ");
    }

    @ParameterizedTest
    @EnumSource(names = {"LINES", "BROWSER"})
    void aloneEverythingIsInPoints(Style style) {
        String text = review(style, "basic rounds=2", List.of(),
                "122346; bank; 111555; roll; bust");
        assertTrue(text.contains("Ann scored 100.")
                && text.contains("to keep 1 and roll 5 dice")
                && !text.contains("%"), text);
    }

    @Test
    void aloneLuckAndChoicesAccountForTheScore() {
        final double rounding = 1e-6;
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        front.controller().start(new GameChoice(greed("farkle-ten"), "Ann",
                List.of(), Rolls.SEEDED, new Assistance(false, 0)));
        front.settle().playToEnd();
        GameRecord<GreedState, GreedMove> record =
                GameRecord.read(front.storage().latest()).as(greed("basic"));
        SoloReview<GreedState, GreedMove> review = SoloReview.of(record);
        GreedState start = record.start().state();
        assertTrue(review.lost() > 0);
        assertEquals(record.state().score(0),
                start.rules().rounds()
                        * PointAdvice.of(start.rules()).expectedPoints(start)
                        + review.luck() - review.lost(),
                rounding);
    }

    @ParameterizedTest
    @EnumSource(names = {"LINES", "BROWSER"})
    void anOfferTurnedDownIsAMistakeLikeAnyOther(Style style) {
        String text = review(style, "basic piggyback=on target=2000",
                List.of("human:Bo"), "111555; bank; fresh; bust; 111555; bank");
        assertTrue(text.contains("1,500 on offer")
                && text.contains("Chose to start afresh")
                && text.contains("etter to take over 1,500 with 6 dice"), text);
    }

    @Test
    void aTakeoverAndAWinningRollAreAmongTheSteps() {
        String text =
                review(Style.LINES, "basic piggyback=on aaaa=win target=2000",
                        List.of("human:Bo"), "111555; bank; take; 222234");
        assertTrue(text.contains(
                "take over 1,500 with 6 dice [2 2 2 2 3 4] wins outright"),
                text);
    }
}
