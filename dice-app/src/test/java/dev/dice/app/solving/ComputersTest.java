package dev.dice.app.solving;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.greed.card.CardPlayer;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.ai.roster.Roster;
import dev.dice.app.platform.Computers;
import dev.dice.app.players.PhoneComputers;
import dev.dice.core.Dice;
import dev.dice.core.Game;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What each platform's computer players say of themselves. */
class ComputersTest {
    private static final Roster ROSTER = Roster.load();

    private final Computers browser = new PortableComputers();

    private final Computers phone = new PhoneComputers(name -> {
        throw new IOException("no table");
    });

    @Test
    void onlyGreedHasACardAndThePhoneAdvisesOnlyGreed() {
        assertTrue(browser.ids(Game.GREED).contains("card"));
        assertFalse(browser.ids(Game.NEW_DICE).contains("card"));
        assertTrue(browser.ids(Game.NEW_DICE).contains("expert"));
        assertTrue(phone.ids(Game.GREED).contains("expert"));
        assertFalse(phone.ids(Game.NEW_DICE).contains("expert"));
    }

    @Test
    void onlyThePhoneBuildsItsAdvisorFirstAndItNeverSolves() {
        assertTrue(phone.buildsAdvisorFirst());
        assertFalse(browser.buildsAdvisorFirst());
        assertFalse(phone.canSolve(greed("basic"), 2));
        assertEquals("", phone.solveTime(greed("facebook"), 2));
    }

    @Test
    void aSlowSolveCountsOnlyWhereExactChancesWereAskedFor() {
        GreedRules slow = greed("facebook");
        assertFalse(new RosterComputers(ROSTER, false).canSolve(slow, 2));
        assertTrue(new RosterComputers(ROSTER, true).canSolve(slow, 2));
        assertFalse(new RosterComputers(ROSTER, true)
                .canSolve(greed("farkle-ten"), 2));
    }

    @Test
    void theCardsPlayerFollowsTheCardOfItsOwnRules() {
        for (String dice : List.of("5", "6", "6")) {
            GreedRules rules = greed("basic target=300 dice=" + dice);
            Moderator<GreedState, GreedMove> game = new Moderator<>(rules,
                    List.of(browser.player("card", rules), Player.human("Bo")),
                    0);
            game.roll(Dice.parse("111552".substring(0, rules.dice())));
            assertEquals(new CardPlayer(StrategyCard.of(rules))
                    .choose(game.state(), null), game.computerMove());
        }
    }

    @Test
    void aCardIsRefusedAtOnceForRulesThatHaveNone() {
        assertTrue(refusal(
                () -> browser.find("card", greed("basic loadout-1=pie")))
                .contains("no strategy card"));
    }

    @Test
    void aFailureIsPutInWords() {
        assertEquals("the phone is out of memory.",
                phone.describe(new OutOfMemoryError()));
        for (Computers computers : List.of(phone, browser)) {
            assertEquals("java.lang.IllegalStateException: odd",
                    computers.describe(new IllegalStateException("odd")));
        }
    }
}
