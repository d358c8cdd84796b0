package dev.dice.ai.builtin;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.roster.Roster;
import dev.dice.core.Checkpoint;
import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThresholdPlayersTest {
    private static final Roster ROSTER = Roster.load();

    private static Moderator<GreedState, GreedMove> game(String id,
            String position) {
        GreedState state = GreedState.parse(position);
        return Moderator.from(Checkpoint.at(state),
                Collections.nCopies(state.players(),
                        ROSTER.player(id, state.rules())),
                0, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            350 | greed scores=0,0 turn=200 roll=1,3,5        | bank 1 5
            355 | greed scores=0,0 turn=200 roll=1,3,5        | keep 1 5
            350 | farkle scores=0,0 turn=200 roll=1,3,5       | keep 1 5
            900 | greed scores=9650,0 turn=200 roll=1,3,5     | bank 1 5
            0   | farkle scores=9650,10000 turn=200 roll=1,3,5 | keep 1 5
            9-999-0-0-0-999 | greed scores=0,0 turn=200 roll=1,3,5 | bank 1 5
            0-999-0-0-0-0 | greed scores=0,0 turn=200 roll=1,3,3 | keep 1
            0-0-0-0-0-999 | greed scores=0,0 turn=200 roll=1,5,5 | keep 1 5 5
            """)
    void takesTheBestKeepAndBanksFromItsThreshold(String thresholds,
            String position, String move) {
        Moderator<GreedState, GreedMove> game =
                game("bank-" + thresholds, position);
        assertEquals(move, game.state().notation(game.computerMove()));
    }

    @Test
    void startsEveryTurnAfresh() {
        assertFalse(game("bank-350",
                "greed piggyback=on scores=0,900 offer=900,5")
                .computerTakesOver());
    }

    @ParameterizedTest
    @CsvSource({"BANK_350, greed, bank-350", "bank350, greed, bank-350",
        "Bank 0350, greed, bank-350",
        "bank-1-2-3-4-5, five-dice, bank-1-2-3-4-5",
        "bank-1-2-3-4-5-6, five-dice, bank-1-2-3-4-5-6"})
    void hasOneIdHoweverItIsTyped(String typed, String rules, String id) {
        assertEquals(id, ROSTER.player(typed, greed(rules)).strategyId());
    }

    @ParameterizedTest
    @CsvSource({"bank, needs a threshold", "bank-, needs a threshold",
        "bank-3x, needs a threshold", "bank-350-, needs a threshold",
        "bank-1000001, from 0 to 1000000",
        "bank-99999999999999999999, too large",
        "bank-1_000, has 2 thresholds", "bank-1-2-3-4-5, for 1 to 6 dice",
        "bank-1-2-3-4-5-6-7, has 7 thresholds", "000, no comma",
        "bank-100000-100000-100000-100000-100000-100000, 1 to 40",
        "banker, Unknown greed player"})
    void refusesABadName(String typed, String words) {
        String message = refusal(() -> ROSTER.player(typed, greed("greed")));
        assertTrue(message.contains(words), message);
    }

    @Test
    void isNoPlayerOfANewDiceGame() {
        assertTrue(refusal(
                () -> ROSTER.player("bank-350", NewDiceRules.STANDARD))
                .startsWith("Unknown new-dice player"));
    }

    @Test
    void aPlugInKeepsItsName() {
        assertEquals("bank-2-go", ThresholdPlayers.find("bank2go",
                greed("greed"), List.of("bank-2-go")));
    }
}
