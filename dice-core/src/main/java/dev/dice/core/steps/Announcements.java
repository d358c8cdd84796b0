package dev.dice.core.steps;

import dev.dice.core.Announcement;
import dev.dice.core.English;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import java.util.ArrayList;
import java.util.List;

/** Tells the table what a step did. */
public final class Announcements {
    private Announcements() {
    }

    /**
     * Puts an event's facts into words. An opening gets no sentence beside that
     * of its bank, and a winning roll is left for the win.
     */
    public static List<Announcement> of(List<Fact> facts, Event<?, ?> event) {
        List<Announcement> said = new ArrayList<>();
        for (Fact fact : facts) {
            if (!(fact instanceof Fact.Opened
                    || fact instanceof Fact.WinningRoll)) {
                said.add(English.of(fact, event.player(fact.seat()).name()));
            }
        }
        return said;
    }
}
