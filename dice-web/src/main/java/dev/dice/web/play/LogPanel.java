package dev.dice.web.play;

import dev.dice.app.view.Line;
import dev.dice.app.view.LogLine;
import dev.dice.web.dom.Element;
import java.util.List;

/**
 * What has happened. Lines are only ever added at the end, so that a screen
 * reader reads each once.
 */
final class LogPanel {
    private final Element list = Element.byId("table-log");
    private List<LogLine> shown = List.of();

    /** Returns whether anything is new. */
    boolean draw(List<LogLine> log) {
        if (log.equals(shown)) {
            return false;
        }
        // After an undo, or in another game, nothing that is shown is still
        // there.
        int kept = shown.isEmpty() ? 0
                : log.indexOf(shown.get(shown.size() - 1)) + 1;
        if (kept > shown.size() || !log.subList(0, kept)
                .equals(shown.subList(shown.size() - kept, shown.size()))) {
            kept = 0;
        }
        while (list.size() > kept) {
            list.child(0).remove();
        }
        list.attribute("aria-live", kept == 0 && log.size() > 2 ? "off" : null);
        for (LogLine line : log.subList(kept, log.size())) {
            list.add(Element.fromTemplate("line")).line(line.line())
                    .flag("data-ends-turn", line.endsTurn());
        }
        shown = log;
        return true;
    }

    Line latest() {
        return shown.isEmpty() ? Line.NONE : shown.get(shown.size() - 1).line();
    }
}
