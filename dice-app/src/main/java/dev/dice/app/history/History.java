package dev.dice.app.history;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every stored game and pad. What was worked out before is there at once. The
 * rest is filled in by {@link #step}, for as long as a front end cares to call
 * it.
 */
public final class History {
    private final List<HistoryEntry> entries;
    private final EstimatedReviews reviews = new EstimatedReviews();

    /** The title of the game that was reviewed last. */
    private String gradedTitle = "";

    /** Takes the records in any order, and what {@link #toKeep} last gave. */
    public History(List<HistoryEntry> stored, String kept) {
        entries = new ArrayList<>(stored);
        entries.sort((one, other) -> one.played() == other.played()
                ? other.id().compareTo(one.id())
                : Long.compare(other.played(), one.played()));
        Map<String, GameSummary> known = SummaryLines.read(kept);
        for (HistoryEntry entry : entries) {
            entry.recall(known);
        }
    }

    /** Returns the entries, the latest first. */
    public List<HistoryEntry> entries() {
        return entries;
    }

    /**
     * Returns an entry by its number. The earliest is 1, so that a new game
     * changes no other's.
     *
     * @throws IllegalArgumentException if there is none
     */
    public HistoryEntry numbered(int number) {
        if (number < 1 || number > entries.size()) {
            throw new IllegalArgumentException(entries.isEmpty()
                    ? "There is no saved game yet."
                    : "There is no game " + number + "; they run from 1 to "
                            + entries.size() + ".");
        }
        return entries.get(entries.size() - number);
    }

    /** Says what the figures still lack; an empty text if nothing. */
    public String stillToDo() {
        return unread() > 0
                ? "Still to read: " + Text.count(unread(), "game") + "."
                : ungraded() == 0 ? ""
                        : "Still to review: " + Text.count(ungraded(), "game")
                                + ".";
    }

    /** Returns how many are still to be read. */
    public int unread() {
        return (int) entries.stream().filter(HistoryEntry::isUnread).count();
    }

    /** Returns how many of those read are still to be reviewed. */
    public int ungraded() {
        return (int) entries.stream().filter(HistoryEntry::awaitsGrade).count();
    }

    /**
     * Reads one record or, once all are read, reviews one game. The latest come
     * first, but that games under the same rules go together.
     *
     * @return false if nothing was left to do
     */
    public boolean step() {
        HistoryEntry next = null;
        boolean sameRules = false;
        for (HistoryEntry entry : entries) {
            if (entry.isUnread()) {
                entry.read();
                return true;
            } else if (!sameRules && entry.awaitsGrade()) {
                sameRules = entry.summary().get().title().equals(gradedTitle);
                next = next == null || sameRules ? entry : next;
            }
        }
        if (next != null) {
            gradedTitle = next.summary().get().title();
            next.grade(reviews);
        }
        return next != null;
    }

    /**
     * Returns the people, those with the most games first. Names that differ
     * only in their case are one person's.
     */
    public List<Person> people() {
        Map<String, Person> byName = new LinkedHashMap<>();
        for (HistoryEntry entry : entries) {
            entry.summary().ifPresent(game -> {
                for (SeatSummary seat : game.seats()) {
                    if (seat.person()) {
                        byName.computeIfAbsent(Person.key(seat.name()),
                                key -> new Person(seat.name()))
                                .addEarlier(entry, seat);
                    }
                }
            });
        }
        List<Person> people = new ArrayList<>(byName.values());
        people.sort((one, other) -> other.games().size() - one.games().size());
        return people;
    }

    /** Returns the text to hand to the next history. */
    public String toKeep() {
        StringBuilder text = new StringBuilder();
        for (HistoryEntry entry : entries) {
            text.append(entry.line());
        }
        return text.toString();
    }

    /** Joins two such texts. Of two lines on one game, a reviewed one stays. */
    static String joinKept(String one, String other) {
        StringBuilder text = new StringBuilder();
        Map<String, GameSummary> both = SummaryLines.read(one + "\n" + other);
        both.forEach((key, game) -> text.append(SummaryLines.write(key, game)));
        return text.toString();
    }
}
