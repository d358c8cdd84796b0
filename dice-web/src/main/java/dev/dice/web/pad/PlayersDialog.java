package dev.dice.web.pad;

import dev.dice.app.pad.Entry;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadOdds;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import dev.dice.web.rules.RulesPage;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The pad's menu: who joins, leaves or comes back, and the way to the rules.
 */
final class PlayersDialog {
    private final Element dialog = Element.byId("pad-players");
    private final Element newcomer = Element.byId("pad-newcomer");
    private final Element problem = Element.byId("pad-join-problem");
    private final Consumer<Entry> enter;
    private Pad pad;

    /** Takes what enters a joining or a leaving, and may refuse it. */
    PlayersDialog(Consumer<Entry> enter) {
        this.enter = enter;
        Element.byId("pad-join").on("submit",
                () -> enter(Entry.join(newcomer.value())));
    }

    /**
     * It lists everyone's standing, which a crowded sheet cannot show whole.
     */
    void open(Pad shown, Optional<PadOdds.Chances> chances) {
        pad = shown;
        Element seats = Element.byId("pad-seats").resize(pad.names().size(),
                this::row);
        for (int seat = 0; seat < seats.size(); seat++) {
            String name = pad.names().get(seat);
            String verb = pad.isOut(seat) ? "Comes back" : "Leaves";
            seats.child(seat).find("span").text(name);
            seats.child(seat).find("b").text(Text.number(pad.score(seat)));
            seats.child(seat).find("small")
                    .text(chances.isPresent() && !pad.isOut(seat)
                            ? chances.get().words(seat) : "");
            seats.child(seat).find("button").text(verb).attribute("aria-label",
                    name + ": " + verb);
        }
        seats.show(!pad.isOver() && seats.size() > 1);
        Element.byId("pad-join").show(!pad.isOver());
        Element.byId("pad-to-rules").attribute("href",
                "#" + RulesPage.midGameAddressOf(pad.rules()));
        newcomer.value("");
        problem.text("");
        dialog.call("showModal");
    }

    private Element row(int seat) {
        Element row = Element.fromTemplate("pad-seat");
        row.find("button").onMove(() -> {
            String name = pad.names().get(seat);
            enter(pad.isOut(seat) ? Entry.join(name) : Entry.leave(name));
        });
        return row;
    }

    private void enter(Entry entry) {
        try {
            enter.accept(entry);
            dialog.call("close");
        } catch (IllegalArgumentException e) {
            problem.text(e.getMessage());
        }
    }
}
