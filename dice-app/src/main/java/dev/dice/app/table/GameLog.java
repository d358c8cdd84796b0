package dev.dice.app.table;

import dev.dice.app.view.Line;
import dev.dice.app.view.LogLine;
import dev.dice.app.view.Tone;
import dev.dice.core.Announcement;
import dev.dice.core.Declaration;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import java.util.ArrayList;
import java.util.List;

/** The latest things that happened, numbered. */
final class GameLog {
    /** More than any screen shows, and than one step says. */
    private static final int KEPT = 50;

    private final LogLine[] lines = new LogLine[KEPT];
    private long first;
    private long next;

    /** The win is left for the table's prompt. */
    void hear(Event<?, ?> event) {
        List<Announcement> said = event.announcements();
        boolean over = event.after().phase() == Phase.OVER;
        int count = said.size() - (over ? 1 : 0);
        for (int i = 0; i < count; i++) {
            add(Line.of(said.get(i)),
                    i == count - 1 && !over && event.after().isBetweenTurns());
        }
    }

    void hear(Declaration<? extends GameState<?, ?>, ?> declaration) {
        GameState<?, ?> after = declaration.after();
        add(new Line(Tone.PLAIN, declaration.toString()),
                after.phase() != Phase.OVER
                        && after.seat() != declaration.before().seat());
    }

    /** Adds a step that no record holds. */
    void tell(String text) {
        add(new Line(Tone.PLAIN, text), false);
    }

    void remark(String text) {
        add(new Line(Tone.NOTABLE, text), false);
    }

    private void add(Line line, boolean endsTurn) {
        lines[(int) (next % KEPT)] = new LogLine(next, line, endsTurn);
        next++;
    }

    void clear() {
        first = next;
    }

    List<LogLine> lines() {
        List<LogLine> latest = new ArrayList<>();
        for (long number = Math.max(first, next - KEPT); number < next;
                number++) {
            latest.add(lines[(int) (number % KEPT)]);
        }
        return latest;
    }
}
