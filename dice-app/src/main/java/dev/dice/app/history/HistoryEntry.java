package dev.dice.app.history;

import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** One stored record, which may be unread as yet, or damaged. */
public final class HistoryEntry {
    private final String id;
    private final long played;
    private final Supplier<String> text;
    private String fingerprint;
    private GameSummary summary;
    private String problem = "";

    /**
     * Takes where a record is.
     *
     * @param id what the front end finds it by
     * @param played when, in milliseconds since 1970; 0 if that is not known
     * @param text gives the record, or throws an
     * {@link IllegalArgumentException} that says why not
     */
    public HistoryEntry(String id, long played, Supplier<String> text) {
        this.id = id;
        this.played = played;
        this.text = text;
    }

    /** Returns what the front end finds it by. */
    public String id() {
        return id;
    }

    /** Returns when it was played. */
    public long played() {
        return played;
    }

    /** Returns its summary, unless it is unread or damaged. */
    public Optional<GameSummary> summary() {
        return Optional.ofNullable(summary);
    }

    /** Returns why it cannot be read; an empty text if nothing says so. */
    public String problem() {
        return problem;
    }

    /** Tells whether it is still to be read. */
    boolean isUnread() {
        return summary == null && problem.isEmpty();
    }

    /** Takes its summary from those kept, if its text is still the same. */
    void recall(Map<String, GameSummary> kept) {
        try {
            fingerprint = SummaryLines.fingerprint(text.get());
            summary = kept.get(fingerprint);
        } catch (IllegalArgumentException e) {
            problem = Text.printable(e.getMessage());
        }
    }

    /** Replays it, if need be. Different entries may be read side by side. */
    public void read() {
        try {
            if (isUnread()) {
                String record = text.get();
                fingerprint = SummaryLines.fingerprint(record);
                summary = GameSummary.read(record);
            }
        } catch (IllegalArgumentException e) {
            problem = Text.printable(e.getMessage());
        }
    }

    boolean awaitsGrade() {
        return summary != null && summary.awaitsGrade();
    }

    /** Another window may have changed or deleted it since it was read. */
    void grade(EstimatedReviews reviews) {
        try {
            summary = null;
            read();
            if (awaitsGrade()) {
                summary =
                        summary.graded(reviews.of(GameRecord.read(text.get())));
            }
        } catch (IllegalArgumentException e) {
            summary = null;
            problem = Text.printable(e.getMessage());
        }
    }

    /** Returns what to keep of it. */
    String line() {
        return summary == null ? "" : SummaryLines.write(fingerprint, summary);
    }
}
