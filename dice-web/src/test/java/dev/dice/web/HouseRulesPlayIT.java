package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class HouseRulesPlayIT extends BrowserTestCase {

    private void openGame(String rules, String names, String steps)
            throws IOException {
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(
                Fixtures.greed(rules), Fixtures.people(names), 1, Rolls.SEEDED);
        for (String step : steps.split("; ")) {
            if (recorder.game().state().phase() == Phase.ROLL) {
                recorder.game().roll(Dice.parse(step));
            } else {
                recorder.game().play(recorder.game().state().parseMove(step));
            }
        }
        open("#games");
        upload("game.dice",
                recorder.record().toString().getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aTurnIsTakenOver() throws IOException {
        openGame("greed piggyback=on target=2000", "Ann Bo", "111234; bank");
        await("Bo, take over 1,000 with 3 dice, or start afresh?");
        tap("Hint");
        await("to win");

        tap("Take 1,000");
        until(() -> control("Take") == null);
        tap("Undo");
        await("or start afresh?");
    }

    @Test
    void aPersonResignsAndTheOthersPlayOn() throws IOException {
        openGame("greed target=2000", "Ann Bo Cy", "111234; bank; 122334");
        tap("Menu", "Resign");
        await("Bo, resign? The others play on.");
        tap("Yes");
        assertTrue(await("Cy, your turn.").contains("Bo (resigned)"));
    }

    @Test
    void oneAloneIsAdvisedAndReviewedInPoints() throws IOException {
        openGame("farkle-ten rounds=2", "Ann", "122346; bank; 111234");
        await("round 2 of 2");
        tap("Hint");
        await("bank 1,000: 1,000 points.");
        tap("Bank");
        await("Ann finishes with 1,100");
        tap("Review");
        assertFalse(await("Ann's score").contains("%"));
    }

}
