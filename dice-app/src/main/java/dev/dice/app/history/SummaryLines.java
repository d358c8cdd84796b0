package dev.dice.app.history;

import dev.dice.app.text.PlainText;
import dev.dice.core.Game;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps summaries as text, a line each, so that a record is replayed and
 * reviewed only once. A line is found by its record's fingerprint, and starts
 * with a checksum: one that is stale or damaged is just worked out again.
 */
final class SummaryLines {
    /** Part of each checksum. Raise it when a summary's meaning changes. */
    private static final int VERSION = 1;

    private static final char TAB = '\t';

    /** Losses are kept to this many parts of a game. */
    private static final double PARTS = 100_000;

    private final String line;
    private int at;

    private SummaryLines(String line) {
        this.line = line + TAB;
    }

    /** Tells one record's text from another's. */
    static String fingerprint(String text) {
        return Integer.toHexString(text.hashCode() + VERSION) + "-"
                + Integer.toHexString(text.length());
    }

    /** Returns a line for a summary, with its line end. */
    static String write(String fingerprint, GameSummary summary) {
        List<Object> fields = new ArrayList<>(List.of(fingerprint,
                summary.game(), bit(summary.pad()), summary.title(),
                bit(summary.finished())));
        for (SeatSummary seat : summary.seats()) {
            fields.addAll(List.of(seat.name(), bit(seat.person()), seat.score(),
                    bit(seat.won()), seat.turns(), seat.busts(),
                    seat.bestTurn(),
                    (int) Math.rint(seat.lost() * PARTS)));
        }
        String rest = Text.join(String.valueOf(TAB), fields);
        return fingerprint(rest) + TAB + rest + "\n";
    }

    private static int bit(boolean flag) {
        return flag ? 1 : 0;
    }

    /** Returns the summaries on all sound lines, by fingerprint. */
    static Map<String, GameSummary> read(String text) {
        Map<String, GameSummary> summaries = new HashMap<>();
        for (String line : PlainText.lines(text)) {
            SummaryLines fields = new SummaryLines(line);
            if (line.indexOf(TAB) > 0 && fields.text()
                    .equals(fingerprint(line.substring(fields.at)))) {
                fields.addTo(summaries);
            }
        }
        return summaries;
    }

    private void addTo(Map<String, GameSummary> summaries) {
        try {
            String fingerprint = text();
            GameSummary summary = new GameSummary(Game.named(text()), flag(),
                    text(), flag(), new ArrayList<>());
            while (at < line.length()) {
                summary.seats().add(new SeatSummary(text(), flag(), number(),
                        flag(), number(), number(), number(),
                        number() / PARTS));
            }
            if (!summaries.containsKey(fingerprint)
                    || summaries.get(fingerprint).awaitsGrade()) {
                summaries.put(fingerprint, summary);
            }
        } catch (IllegalArgumentException e) {
            // Its record is read again.
        }
    }

    /** Past the line's end, fields are empty. */
    private String text() {
        int start = at;
        int end = Math.max(start, line.indexOf(TAB, start));
        at = Math.min(line.length(), end + 1);
        return Text.printable(line.substring(start, end));
    }

    private int number() {
        return Integer.parseInt(text());
    }

    private boolean flag() {
        return number() == 1;
    }
}
