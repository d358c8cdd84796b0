package dev.dice.midlet;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.RatedMove;
import dev.dice.ai.solve.Solver;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.setup.Assistance;
import dev.dice.core.Dice;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import org.junit.jupiter.api.Test;

/** Greed on the phone, by keys alone. */
class GreedIT extends PhoneTestCase {
    private Phone rolled(String roll) throws Exception {
        return start(STANDARD, seedFor(roll)).press("FF.")
                .expect("Player, your turn.").press("F");
    }

    @Test
    void theDiceThatDoNotScoreStartSelectedAndOnePressRerollsThem()
            throws Exception {
        rolled("152234").expect("keep keep roll roll roll roll")
                .expect("Keeping 1 5 for 150.").expect("* Roll 4 dice")
                .press("F").expect("Set aside");
    }

    @Test
    void aDigitKeepsADieByItsFace() throws Exception {
        rolled("152234").press("5").expect("roll keep roll roll roll roll")
                .expect("0 Bank 50").press("6").expect("has no 6").press("2")
                .expect("roll keep keep roll").expect("2 does not").press("*")
                .expect("Choose other dice first.").press("225")
                .expect("roll roll roll roll roll roll");
    }

    @Test
    void arrowsAndFireSelectAndBank() throws Exception {
        rolled("152234").press("DRF").expect("keep roll roll").press("F")
                .expect("keep keep roll").press("UUF")
                .expect("bank bank left left left left")
                .expect("Player banks 150 and has 150.");
    }

    @Test
    void aBankThatLeavesPointsAsksFirstAndScoresShowApart() throws Exception {
        rolled("152234").press("1").expect("Player +100 0 Clever 0").press("0")
                .expect("leaves 50 on the table").expect("bank 100 anyway?")
                .press("F").expect("Keeping 1 for 100.").press("0*")
                .expect("Player +0 100 Clever +0 0");
    }

    @Test
    void hotDiceSelectNothing() throws Exception {
        rolled("123456").expect("keep keep keep keep keep keep")
                .expect("Hot dice!").expect("* Roll all 6");
    }

    @Test
    void theHintSelectsThePerfectMove() throws Exception {
        GreedState state = facing("greed target=3000", "0 0", 0, "152234");
        RatedMove<GreedMove> best =
                new Solver().solve(state.rules()).rank(state).get(0);
        assertTrue(start(STANDARD, seedFor("152234"))
                .press("FDDLLLLLLLLLLLLLLF.F").expect("3,000").press("9")
                .await(AdviceWords.rated(state, best, false))
                .shows("keep roll roll"));
    }

    @Test
    void aBustIsAnnouncedWithThePointsAndDiceLost() throws Exception {
        long seed = seedWhere(game -> {
            game.step();
            if (!game.awaitsHuman()) {
                return false;
            }
            Turn turn = game.state().turn();
            game.play(turn.bestKeep().andRoll());
            game.step();
            return game.state().isBetweenTurns() && turn.bestKeep()
                    .from(turn.roll()).equals(Dice.parse("15"));
        });
        start(STANDARD, seed).press("FF.FF")
                .expect("bust bust bust bust Set aside Bust! Player loses 150.")
                .shoot("lost");
    }

    @Test
    void aBankThatIsTooSmallSaysWhatIsMissing() throws Exception {
        start(STANDARD, seedFor("152234")).press("FDRRRF.F0")
                .expect("350 more needed");
    }

    @Test
    void bankingTheWinningScoreWinsAtOnce() throws Exception {
        start(STANDARD, seedFor("111234")).press("FDD").expect("Play to")
                .press("LLLLLLLLLLLLLLLLLL").expect("1,000").press("F.F0")
                .expect("Player wins with 1,000!");
    }

    @Test
    void fastPressesAllCountInOrder() throws Exception {
        final int toggles = 501;
        rolled("152234").press("15".repeat(toggles) + "1")
                .expect("roll keep roll roll");
    }

    @Test
    void theGameCanBeEndedDuringAComputersTurnAfterAQuestion()
            throws Exception {
        Phone phone = rolled("152234").press("0").expect("* Skip").press("]DD[")
                .expect("End this game?").press("F").expect("* Skip")
                .press("]DD[D[").expect("New game");
        assertEquals("", store().game());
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
        Thread.sleep(2 * Assistance.USUAL_PACE + Assistance.USUAL_PACE / 2);
        phone.lifeCycle().startApp();
        assertEquals(before,
                phone.expect("Paused").press("F").screen().toString());
        phone.await("Clever rolls");
        phone.await("your turn");
    }

    @Test
    void choicesAreRememberedAndANewGameAsksBeforeReplacingTheLast()
            throws Exception {
        start(STANDARD, 1).press(FOUR_PLAYERS + "F.").expect("2,000");
        start(STANDARD, 1).press("DF").expect(
                "Play to 2,000 Opponents 3 Opponent 1 gambler Opponent 2 "
                        + "expert Opponent 3 random")
                .press("F").expect("replaces the saved one");
    }
}
