package dev.dice.app.card;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.greed.card.BankPressure;
import dev.dice.ai.greed.card.MapBands;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.core.greed.GreedRules;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page's words, for cards whose figures are made up. */
class CardPageTest {
    private static final List<Integer> FIGURES =
            List.of(0, 100, 200, 1000, StrategyCard.NEVER);

    private static List<CardSection> page(String text, int lines,
            List<Integer> asides) {
        GreedRules rules = greed("basic dice=5 " + text);
        StrategyCard.Line line = new StrategyCard.Line(FIGURES,
                Collections.nCopies(BankPressure.under(rules).size(), 0));
        return CardWords.sections(new StrategyCard(rules,
                new MapBands(rules.rounds() > 0, List.of(0), List.of(0)),
                List.of(List.of(lines - 1)), Collections.nCopies(lines, line),
                FIGURES, asides, asides, asides, asides));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target=500       | 1 | MAP  | has been reached.
            target=500       | 3 | MAP  | A is the safest line, and C the \
            boldest.
            bust-penalty=500 | 1 | MAP  | reached, or else the first.
            rounds=3         | 1 | MAP  | first. Alone, always play line A.
            target=500       | 1 | BANK | roll on with the keep.
            opening=500      | 1 | BANK | roll on with the keep.
            """)
    void aStepEndsWithWhatTheRulesCallFor(String rules, int lines,
            CardSection.Part part, String end) {
        String text = page(rules, lines, List.of()).stream()
                .filter(section -> section.part() == part).findFirst()
                .orElseThrow().text();
        assertTrue(text.endsWith(end), text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target=500      | 4 times. So 300, with 50 points not kept, counts
            overshoot=bust target=500 | that hits the target exactly
            confirm=on      | take the gap off as many times.
            hot-dice=forced | take the gap off as many times.
            opening=500     | keep. Until you have opened, your line is the \
            one that "Not open" gives
            opening=500 wipe=on | step 1. Else, until you have opened
            rounds=3        | In the last round, unless you are alone,
            rounds=3        | [[Your lead, 0], [0, B]]
            target=500      | [[You, 0], [0, B]]
            target=500      | [Line B, 0, 100, 200, 1,000, never]
            target=500      | [[Dice left, 1, 2], [Bonus, 0, 100], [Total, 0, \
            100]]
            target=500      | [[Dice left, 1, 2, 3, 4, 5], [Bonus,
            target=500      | Your score is down the side
            target=500      | when your bank would reach 500,
            target=500      | Step 2, worked out
            target=500      | this much at stake.
            overshoot=bust  | at stake, if that is less than you need.
            """)
    void thePageSpeaksOfItsOwnRules(String rules, String words) {
        String page = page(rules, 2, FIGURES).toString();
        assertTrue(page.contains(words), page);
    }

    @Test
    void theCommonestRollsThatAreNotKeptWholeAreWorkedOut() {
        assertEquals(List.of(List.of("Scoring", "of 5", "of 4", "of 3"),
                List.of("1 5", "1", "1", "1")),
                page("", 1, List.of()).get(2).table().subList(0, 2));
    }
}
