package dev.dice.app.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedPartsTest {
    private final GreedParts parts = new GreedParts();

    @ParameterizedTest
    @CsvSource({"basic scores=0 0, BUST",
            "farkle scores=0 0 turn=100 left=5, farkle",
            "zilch first-throw=300 scores=0 0, zilch"})
    void aWordStandsForABust(String position, String typed) {
        GreedState state = GreedState.parse(position);
        assertTrue(state.isBust(parts.readRoll(state, typed)));
    }

    @ParameterizedTest
    @CsvSource({"bust, 6 dice cannot bust", "bank, Roll first",
            "KEEP 1 5, Roll first", "roll, Roll first",
            "what, not a list of faces"})
    void namesWhatIsWrongWithATypedRoll(String typed, String cause) {
        assertTrue(refusal(() -> parts.readRoll(greed("zilch").start(2), typed))
                .contains(cause));
    }

    @Test
    void facesAreARollOrAKeepWhicheverIsDue() {
        assertEquals(Dice.parse("612345"),
                parts.readRoll(greed("basic").start(2), "roll 6 1 2 3 4 5"));
        GreedState state = GreedState.parse("basic scores=0,0 roll=111234");
        assertEquals(Keep.at(0, 1, 2).andRoll(),
                parts.readMove(state, " 1 1 1"));
        assertEquals(Keep.at(1).andRoll(), parts.readMove(state, "_1____"));
    }

    @ParameterizedTest
    @CsvSource({"kingdom-come target=50, Kingdom Come",
            "farkle opening=0, Greed with house rules"})
    void rulesGoByTheirPresetsName(String rules, String name) {
        assertEquals(name, parts.name(greed(rules)));
    }
}
