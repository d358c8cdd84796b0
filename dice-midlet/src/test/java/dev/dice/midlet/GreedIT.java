package dev.dice.midlet;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.RatedMove;
import dev.dice.ai.internal.Pace;
import dev.dice.ai.solve.Solver;
import dev.dice.ai.table.AdviceWords;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.api.Test;

/** Greed on the phone, by keys alone. */
class GreedIT extends PhoneTestCase {
    private Phone rolled(String roll) throws Exception {
        return start(STANDARD, seedFor(roll)).press("FF").expect("> Player")
                .press("F");
    }

    @Test
    void theDiceThatDoNotScoreStartSelectedAndOnePressRerollsThem()
            throws Exception {
        Phone phone = rolled("152234")
                .expect("1 keep 2 keep 3 roll 4 roll 5 roll 6 roll")
                .expect("Keeping 150.");
        phone.press("2").expect("2 roll").expect("Keeping 100.").press("23")
                .expect("2 does not").press("*").expect("2 does not");
        phone.press("3F").expect("Set aside");
        assertFalse(phone.screen().shows("5 roll")
                || phone.screen().shows("5 keep"));
    }

    @Test
    void arrowsAndFireSelectAndBank() throws Exception {
        rolled("152234").press("DRF").expect("2 roll").press("F")
                .expect("2 keep").press("URF")
                .expect("Player banks 150 and has 150.");
    }

    @Test
    void endingTheTurnTakesTheBestBankAndScoresShowApart() throws Exception {
        rolled("152234").press("2")
                .expect("Banked This turn > Player 0 100 Clever 0").press("0")
                .expect("Player 150 0 > Clever 0");
    }

    @Test
    void hotDiceSelectNothing() throws Exception {
        Frame frame = rolled("123456").expect("Hot dice!")
                .expect("* Roll all again").screen();
        assertFalse(frame.toString().matches(".*\\d roll.*"));
    }

    @Test
    void theHintSelectsThePerfectMove() throws Exception {
        GreedState state = facing("greed target=3000", "0 0", 0, "152234");
        RatedMove<GreedMove> best =
                new Solver().solve(state.rules()).rank(state).get(0);
        assertTrue(start(STANDARD, seedFor("152234"))
                .press("FULLLLLLLLLLLLLLFF").expect("To 3,000").press("9")
                .await(AdviceWords.rated(state, best, false))
                .shows("1 keep 2 roll"));
    }

    @Test
    void aBustIsAnnounced() throws Exception {
        start(STANDARD, seedWhere(GreedState::isBetweenTurns)).press("FFF")
                .expect("Bust!");
    }

    @Test
    void aBankThatIsTooSmallSaysWhatIsMissing() throws Exception {
        start(STANDARD, seedFor("152234")).press("FDRRRFF0")
                .expect("350 more needed");
    }

    @Test
    void bankingTheWinningScoreWinsAtOnce() throws Exception {
        start(STANDARD, seedFor("111234")).press("FU" + "LLLLLLLLLLLLLLLLLL")
                .expect("1,000").press("FF0").expect("Player wins with 1,000!");
    }

    @Test
    void fastPressesAllCountInOrder() throws Exception {
        final int toggles = 501;
        rolled("152234").press("12".repeat(toggles) + "1")
                .expect("1 keep 2 roll");
    }

    @Test
    void theGameCanBeEndedDuringAComputersTurn() throws Exception {
        Phone phone = rolled("152234").press("0").expect("> Clever").press("]")
                .expect("End game").press("DD[").expect("New game");
        assertFalse(phone.hasExited());
        phone.press("#");
        phone.screen();
        assertTrue(phone.hasExited());
    }

    @Test
    void aCallPausesTheComputerWhichThenPlaysOnUnaided() throws Exception {
        Phone phone = rolled("152234").press("0");
        String before = phone.screen().toString();
        phone.lifeCycle().pauseApp();
        Thread.sleep(2 * Pace.NORMAL + Pace.NORMAL / 2);
        phone.lifeCycle().startApp();
        assertEquals(before,
                phone.expect("Paused").press("F").screen().toString());
        phone.await("Clever rolls");
        phone.await("Your turn");
    }

    @Test
    void choicesAreRemembered() throws Exception {
        start(STANDARD, 1).press(FOUR_PLAYERS + "F").expect("To 2,000");
        Phone phone = start(STANDARD, 1);
        phone.press(phone.screen().shows("Continue") ? "DF" : "F").expect(
                "Opponents 3 Opponent 1 gambler Opponent 2 expert Opponent 3 "
                        + "random Play to 2,000");
    }
}
