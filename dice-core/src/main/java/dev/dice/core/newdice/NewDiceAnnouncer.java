package dev.dice.core.newdice;

import dev.dice.core.Announcement;
import dev.dice.core.Announcement.Kind;
import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Puts the steps of A New Dice Game into words. */
final class NewDiceAnnouncer {
    /** Larger rolls are summarised. */
    private static final int MAX_LISTED = 20;

    private NewDiceAnnouncer() {
    }

    static List<Announcement> announce(Event<NewDiceState, Pick> event) {
        String name = event.player(event.seat()).name();
        NewDiceState before = event.before();
        List<Announcement> said = new ArrayList<>();
        if (event.isRoll()) {
            said.add(new Announcement(Kind.ROLL,
                    name + " rolls " + describe(event.roll())));
            if (before.firstRoll().isPresent()) {
                said.add(new Announcement(Kind.SCORE, settle(event)));
            }
        } else {
            int number = event.move().number();
            said.add(
                    new Announcement(Kind.MOVE,
                            name + " picks "
                                    + (before.picksDice() ? Text.dice(number)
                                            : Text.number(number) + " sides")
                                    + "."));
        }
        return said;
    }

    private static String describe(Dice roll) {
        int face = Round.countingFace(roll);
        String shown = roll.size() > MAX_LISTED ? Text.dice(roll.size())
                : roll.toString();
        return shown + ": " + Text.number(roll.count(face)) + " x "
                + Text.number(face) + " = " + Text.number(Round.worth(roll))
                + ".";
    }

    private static String settle(Event<NewDiceState, Pick> event) {
        for (int seat = 0; seat < 2; seat++) {
            int score = event.after().score(seat);
            int earned = score - event.before().score(seat);
            if (earned > 0) {
                return event.player(seat) + " earns " + Text.number(earned)
                        + " and has " + Text.number(score) + ".";
            }
        }
        return "Equal rolls: nobody earns anything.";
    }
}
