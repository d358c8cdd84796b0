package dev.dice.app.table;

import dev.dice.app.action.Command;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.SeatView;
import dev.dice.app.view.Tone;
import java.util.List;

/** A person's wish to give the game up, from the question to the step. */
final class Resignation {
    private static final int NOBODY = -1;

    private final Match<?, ?> match;
    private int asking = NOBODY;

    Resignation(Match<?, ?> match) {
        this.match = match;
    }

    /**
     * Everyone shares one keyboard, so it is taken to be in the hands of the
     * person whose turn it is, or else of the only person left.
     */
    private int seat() {
        List<SeatView> seats = match.seats();
        int found = NOBODY;
        int people = 0;
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).person() && !seats.get(seat).resigned()) {
                if (seats.get(seat).current()) {
                    return seat;
                }
                found = seat;
                people++;
            }
        }
        return people == 1 ? found : NOBODY;
    }

    /** Empty if somebody may resign now. */
    private String whyNot() {
        return match.game().isOver() ? "The game is over."
                : match.state().players() == 1
                        ? "Playing alone, there is nobody to resign to."
                        : seat() == NOBODY
                                ? "A person resigns on their own turn." : "";
    }

    List<Offer> offers() {
        return isAsking() || whyNot().length() > 0 ? List.of()
                : Offer.list(new Offer(Command.RESIGN, "Resign"));
    }

    void ask() {
        if (whyNot().length() > 0) {
            throw new IllegalArgumentException(whyNot());
        }
        asking = seat();
    }

    boolean isAsking() {
        return asking != NOBODY;
    }

    Line question() {
        int others = -1;
        for (SeatView seat : match.seats()) {
            others += seat.resigned() ? 0 : 1;
        }
        return new Line(Tone.NOTABLE,
                match.game().players().get(asking).name() + ", resign? "
                        + (others > 1 ? "The others play on."
                                : "That ends the game."));
    }

    void answer(boolean yes) {
        int seat = asking;
        asking = NOBODY;
        if (yes) {
            match.game().resign(seat);
        }
    }
}
