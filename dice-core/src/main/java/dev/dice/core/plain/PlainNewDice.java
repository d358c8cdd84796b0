package dev.dice.core.plain;

import dev.dice.core.Phase;
import dev.dice.core.newdice.NewDiceState;
import java.util.LinkedHashMap;
import java.util.Map;

/** The keys that A New Dice Game adds to a plain state. */
final class PlainNewDice {
    private PlainNewDice() {
    }

    static void addTo(Map<String, Object> plain, NewDiceState state) {
        plain.put("round", state.round());
        if (!state.picksDice()) {
            plain.put("dice", state.diceToRoll());
        }
        if (state.phase() == Phase.ROLL) {
            plain.put("sides", state.die().sides());
            state.firstRoll().ifPresent(
                    roll -> plain.put("firstRoll", PlainLists.faces(roll)));
        } else if (state.phase() == Phase.MOVE) {
            // A range, as the moves may number 100,000.
            Map<String, Object> pick = new LinkedHashMap<>();
            pick.put("of", state.picksDice() ? "dice" : "sides");
            pick.put("min", state.minPick());
            pick.put("max", state.maxPick());
            plain.put("pick", pick);
        }
    }
}
