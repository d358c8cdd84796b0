package dev.dice.midlet.screen;

import dev.dice.core.Announcement;
import dev.dice.core.Announcement.Kind;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Painter;
import java.util.List;

/** The latest announcements, as many as there is room for. */
final class News {
    private List<Announcement> latest = List.of();

    void hear(List<Announcement> announcements) {
        latest = announcements;
    }

    /** Draws them, dropping the earliest first. */
    void paint(Painter painter) {
        int first = latest.size();
        int room = painter.free() / painter.line();
        while (first > 0
                && painter.wrap(latest.get(first - 1).text()).size() <= room) {
            room -= painter.wrap(latest.get(--first).text()).size();
        }
        for (int i = first; i < latest.size(); i++) {
            Kind kind = latest.get(i).kind();
            boolean bad = kind == Kind.BUST || kind == Kind.PENALTY;
            boolean big = kind == Kind.WIN || kind == Kind.HOT_DICE
                    || kind == Kind.FINAL_ROUND;
            painter.paragraph(
                    bad ? Colour.RED : big ? Colour.GOLD : Colour.FELT,
                    big ? Colour.INK : Colour.IVORY, latest.get(i).text());
        }
    }
}
