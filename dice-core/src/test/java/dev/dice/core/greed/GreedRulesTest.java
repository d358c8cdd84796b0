package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.dice.core.Dice;
import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedRulesTest {
    @Test
    void oneGamesHouseRulesNeverLeakIntoAnother() {
        GreedRules rules = Preset.GREED.rules();
        GreedRules changed = rules.with(GreedSettings.STRAIGHT, 0);
        assertEquals("1,000 = straight (1,000)",
                rules.scoring().best(Dice.parse("123456")).toString());
        assertEquals(Preset.BASIC.rules(), changed);
        assertEquals(Preset.BASIC.rules().hashCode(), changed.hashCode());
        assertNotEquals(rules, changed);
    }

    @Test
    void aFirstThrowMustBeWithinReach() {
        assertEquals(
                "No roll can reach a first-throw of 2,050; the richest is "
                        + "worth 2,000.",
                Fixtures.refusal(() -> greed("basic first-throw=2050")));
        assertEquals("3000", String.valueOf(
                greed("basic first-throw=3000 straight=3000").firstThrow()));
    }

    @ParameterizedTest
    @CsvSource({"target=500, false", "rounds=3, false", "keep=all, false",
        "rounds=3 ending=final-round, false", "bust-penalty=500, false",
        "ending=final-round, true", "ending=equal-turns, true",
        "overshoot=bust, true", "pits=700-800, true", "piggyback=on, true",
        "pits=700-800 opening=500, true"})
    void morePointsHurtOnlyWhereARuleMindsTheExactTotal(String settings,
            boolean hurt) {
        assertEquals(hurt, greed("basic " + settings).morePointsCanHurt());
    }

    @Test
    void seatsTwoToEight() {
        final int most = 8;
        GreedRules rules = greed("basic");
        assertEquals(most, rules.start(rules.maxPlayers()).players());
        assertEquals("Greed takes 2 to 8 players, not 1.",
                Fixtures.refusal(() -> rules.start(1)));
    }
}
