package dev.dice.ai.table;

import dev.dice.core.Event;
import dev.dice.core.Listener;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.util.ArrayList;
import java.util.List;

/**
 * The rolls on the table in A New Dice Game: those of the last round that had
 * any.
 */
public final class NewDiceTable implements Listener<NewDiceState, Pick> {
    private List<Event<NewDiceState, Pick>> rolls = new ArrayList<>();

    @Override
    public void on(Event<NewDiceState, Pick> event) {
        if (event.isRoll()) {
            if (!event.before().firstRoll().isPresent()) {
                rolls = new ArrayList<>();
            }
            rolls.add(event);
        }
    }

    /** Returns none, one or both of them. */
    public List<Event<NewDiceState, Pick>> rolls() {
        return rolls;
    }
}
