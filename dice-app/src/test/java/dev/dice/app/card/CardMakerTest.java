package dev.dice.app.card;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import java.util.List;
import org.junit.jupiter.api.Test;

class CardMakerTest {
    @Test
    void makesTheCardAndThenSaysHowGoodItIs() {
        CardMaker maker = new CardMaker(Fixtures.greed("basic target=500"));
        assertTrue(maker.verdict().startsWith("Working out"));
        while (!maker.hasCard()) {
            assertTrue(maker.step());
        }
        assertTrue(maker.verdict().startsWith("Measuring"));
        maker.finish();
        assertFalse(maker.step());
        assertEquals(CardWords.sections(maker.card()), maker.sections());
        assertTrue(maker.grade().isMeasured());
        assertTrue(maker.verdict().matches("This card wins about 49\\.\\d% of "
                + "games .* estimated chance .*"), maker.verdict());
        assertTrue(maker.scoring().contains(List.of("Each 5", "50")));
    }

    @Test
    void thereIsNoneForANewDiceGame() {
        assertEquals("There is a strategy card only for Greed, not for A New "
                + "Dice Game.",
                Fixtures.refusal(() -> new CardMaker(NewDiceRules.STANDARD)));
    }
}
