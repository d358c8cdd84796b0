package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tap works wherever a key does. */
class TouchIT extends PhoneTestCase {
    @ParameterizedTest
    @CsvSource({"240x389, 25", "128x160, 3"})
    void menusAndTheSetUp(String size, int toArrow) throws Exception {
        Phone phone = start(size, 1).tap("Help").expect("Help 1/").tap("Next")
                .expect("Help 2/").tap("Prev").expect("Help 1/").tap("Back")
                .tap("New game").tap("Play to").expect("The winning score.")
                .tap("10,000").expect("10,500").tapLeftOf("10,500", toArrow)
                .expect("10,000").tap("clever").expect("Hard:").tap("Start")
                .press(".").tap("Menu").tap("End game").expect("End this game?")
                .tap("End game").tap("Exit");
        phone.screen();
        assertTrue(phone.hasExited());
    }

    @Test
    void aTurnOfGreed() throws Exception {
        Phone phone = start(STANDARD, seedFor("152234")).press("FF.")
                .tap("Roll").tap("keep").expect("roll keep roll").tap("roll")
                .expect("keep keep roll").tap("Hint");
        phone.await("to win");
        phone.tap("Bank 100").expect("anyway?").tap("Yes")
                .expect("Player banks 100").tap("Clever").await("your turn");
    }

    @Test
    void aPickInANewDiceGame() throws Exception {
        start(STANDARD, 1).press("FRF.").tapEdgeBeside("6 dice")
                .expect("5 dice").tap("Pick").expect("Player picks 5 dice.");
    }
}
