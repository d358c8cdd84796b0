package dev.dice.core.greed;

import dev.dice.core.Announcement;
import dev.dice.core.Announcement.Kind;
import dev.dice.core.Event;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Puts the steps of Greed into words. */
final class GreedAnnouncer {
    private final Event<GreedState, GreedMove> event;
    private final String name;
    private final List<Announcement> said = new ArrayList<>();

    private GreedAnnouncer(Event<GreedState, GreedMove> event) {
        this.event = event;
        name = event.player(event.seat()).name();
    }

    static List<Announcement> announce(Event<GreedState, GreedMove> event) {
        GreedAnnouncer announcer = new GreedAnnouncer(event);
        if (event.isRoll()) {
            announcer.roll();
        } else {
            announcer.move();
        }
        return announcer.said;
    }

    private void roll() {
        GreedState before = event.before();
        say(Kind.ROLL, name + " rolls " + event.roll() + ".");
        if (!event.after().isBetweenTurns()) {
            return;
        }
        int lost = before.turn().points();
        if (lost > 0) {
            say(Kind.BUST,
                    "Bust! " + name + " loses " + Text.number(lost) + ".");
        } else if (before.rules().firstThrow() > 0) {
            say(Kind.BUST, "Bust! A first roll must be worth "
                    + Text.number(before.rules().firstThrow()) + ".");
        } else {
            say(Kind.BUST, "Bust! No die scores.");
        }
        int fine =
                before.score(event.seat()) - event.after().score(event.seat());
        if (fine > 0) {
            say(Kind.PENALTY, "Third bust in a row: " + name + " pays "
                    + Text.number(fine) + " and has " + score() + ".");
        }
    }

    private void move() {
        Turn turn = event.before().turn();
        Keep keep = event.move().keep();
        String total = Text.number(turn.pointsWith(keep));
        String keeps = name + " keeps " + keep.from(turn.roll()) + " for "
                + Text.number(turn.worth(keep));
        if (event.move().banks()) {
            say(Kind.MOVE, keeps + ".");
            say(Kind.SCORE,
                    name + " banks " + total + " and has " + score() + ".");
            if (event.after().isFinalRound()
                    && !event.before().isFinalRound()) {
                say(Kind.FINAL_ROUND,
                        "Final round: everyone else gets one turn to beat "
                                + score() + ".");
            }
        } else {
            say(Kind.MOVE, keeps + " and risks " + total + ".");
            if (turn.isHotDice(keep)) {
                say(Kind.HOT_DICE, "Hot dice! All " + turn.diceAfter(keep)
                        + " roll again.");
            }
        }
    }

    private String score() {
        return Text.number(event.after().score(event.seat()));
    }

    private void say(Kind kind, String text) {
        said.add(new Announcement(kind, text));
    }
}
