package dev.dice.core.newdice;

import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import java.util.ArrayList;
import java.util.List;

/** Finds the facts of a step of A New Dice Game. */
final class NewDiceFacts {
    private NewDiceFacts() {
    }

    static List<Fact> of(Event<NewDiceState, Pick> event) {
        NewDiceState before = event.before();
        int seat = event.seat();
        List<Fact> facts = new ArrayList<>();
        if (!event.isRoll()) {
            int number = event.move().number();
            facts.add(before.picksDice() ? new Fact.PickedDice(seat, number)
                    : new Fact.PickedSides(seat, number));
            return facts;
        }
        Dice roll = event.roll();
        facts.add(new Fact.RolledInRound(seat, roll, Round.countingFace(roll),
                Round.worth(roll)));
        if (before.firstRoll().isPresent()) {
            int margin = new Round(before.firstRoll().get(), roll).margin();
            int earner = margin > 0 ? before.starter() : seat;
            facts.add(margin == 0 ? new Fact.RoundTied(seat)
                    : new Fact.RoundWon(earner, Math.abs(margin),
                            event.after().score(earner)));
        }
        return facts;
    }
}
