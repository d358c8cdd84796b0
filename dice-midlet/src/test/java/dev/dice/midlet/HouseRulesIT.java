package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRulesIT extends PhoneTestCase {

    /** Continues a saved game that has had these steps. */
    private Phone continued(String size, String rules, String steps)
            throws Exception {
        GreedRules greed = Fixtures.greed(rules);
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(greed,
                List.of(Player.human("Player"),
                        Player.of("Expert", "expert", (state, chance) -> null)),
                1, Rolls.SEEDED);
        for (String step : steps.split("; ")) {
            if (recorder.game().state().phase() == Phase.ROLL) {
                recorder.game().roll(Dice.parse(step));
            } else {
                recorder.game().play(recorder.game().state().parseMove(step));
            }
        }
        recorder.forgetEarlierTurns();
        store().put("GAME", recorder.record().toString());
        return start(size, 1).press("F.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"240x389", "128x160"})
    void aTurnIsTakenOver(String size) throws Exception {
        Phone phone =
                continued(size, "greed piggyback=on", "223346; 111234; bank")
                        .shoot("offer").expect("0 Take 1,000");
        phone.press("9").await("to win");
        phone.shoot("offer-hint").press("0")
                .await(frame -> !frame.shows("afresh"));
        phone.shoot("taken");
        assertTrue(store().game().contains("\ntake\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"240x389", "128x160"})
    void anExactFinishIsCountedDown(String size) throws Exception {

        continued(size, "cinq-mille target=1500", "11123; bank; 22346; 15226")
                .shoot("exact").expect("exactly 500");
    }

    @ParameterizedTest
    @ValueSource(strings = {"240x389", "128x160"})
    void tenRoundsArePlayedAlone(String size) throws Exception {
        Phone phone = start(size, seedFor("152234")).press("FDLLDL")
                .shoot("alone-setup").expect("none").press("F.")
                .expect("1 of 10").press("F9");
        phone.await("points on average");
        phone.shoot("alone-hint");
        playUntil(phone, "Round 3 of 10");
        phone.shoot("alone-round");
        playUntil(phone, "finishes with");
        phone.shoot("alone-end").press("0").expect("none").press("DLL")
                .shoot("long-preset").expect("russian-five-dice");
    }
}
