package dev.dice.web.dom;

import dev.dice.app.view.SeatView;
import dev.dice.core.text.Text;

/** A player's name and score, at the table and at the advice desk. */
public final class SeatCard {
    private SeatCard() {
    }

    /** Fills in a copy of the template {@code seat}, and returns it. */
    public static Element draw(Element card, SeatView seat) {
        card.find(".name")
                .text(seat.name() + (seat.resigned() ? " (resigned)" : ""));
        card.find(".score").text(Text.number(seat.score()));
        return card.flag("aria-current", seat.current()).flag("data-resigned",
                seat.resigned());
    }
}
