package dev.dice.app.houserules;

import dev.dice.app.games.Games;
import dev.dice.app.players.Seating;
import dev.dice.app.text.PlainText;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rule sets that a person has kept, each under a name of its own.
 * Immutable.
 *
 * <p>
 * It is stored as a {@link RuleLink} on each line, so every entry carries its
 * version, and one that is damaged or too new costs no other.
 */
public final class RuleBook {
    private final List<NamedRules> entries;
    private final List<Unread> unread;

    /** A line that is written back just as it came. */
    private record Unread(String line, String problem) {
    }

    private RuleBook(List<NamedRules> entries, List<Unread> unread) {
        this.entries = List.copyOf(entries);
        this.unread = List.copyOf(unread);
    }

    /**
     * Reads what {@link #write} wrote. An empty text is an empty book, and no
     * text is refused.
     */
    public static RuleBook read(String storedText) {
        RuleBook book = new RuleBook(List.of(), List.of());
        List<Unread> unread = new ArrayList<>();
        for (String line : PlainText.lines(storedText)) {
            try {
                if (!line.trim().isEmpty()) {
                    book = book.add(RuleLink.read(line));
                }
            } catch (IllegalArgumentException e) {
                unread.add(new Unread(line, "The kept rules " + Text.quote(line)
                        + " cannot be read. " + e.getMessage()));
            }
        }
        return new RuleBook(book.entries, unread);
    }

    /** Returns the text to store, with the entries that could not be read. */
    public String write() {
        StringBuilder text = new StringBuilder();
        for (NamedRules entry : entries) {
            text.append(RuleLink.write(entry)).append('\n');
        }
        for (Unread entry : unread) {
            text.append(entry.line()).append('\n');
        }
        return text.toString();
    }

    /** Returns the rule sets, the oldest first. */
    public List<NamedRules> all() {
        return entries;
    }

    /** Returns a message for each entry that could not be read. */
    public List<String> problems() {
        return unread.stream().map(Unread::problem).toList();
    }

    /** Finds the first entry that has these rules. */
    public Optional<NamedRules> find(Rules<?, ?> rules) {
        return entries.stream().filter(entry -> entry.rules().equals(rules))
                .findFirst();
    }

    /**
     * Returns the name of the first entry that has these rules or, failing
     * that, has them but for the target. A preset keeps its own name under any
     * other target.
     */
    public Optional<String> nameOf(Rules<?, ?> rules) {
        Optional<NamedRules> found = find(rules);
        for (NamedRules entry : entries) {
            if (found.isEmpty()
                    && RuleChanges.sameButForTarget(entry.rules(), rules)
                    && !RuleChanges.sameButForTarget(
                            RuleChanges.of(rules).nearest(), rules)) {
                found = Optional.of(entry);
            }
        }
        return found.map(NamedRules::name);
    }

    /**
     * Returns a name, with a number after it if one that looks the same is
     * taken.
     */
    public String unusedName(String wanted) {
        return Seating.unusedName(wanted,
                entries.stream().map(NamedRules::name).toList());
    }

    /**
     * Suggests a name for a change of some rules: their own if they are kept
     * here, and else a free one.
     */
    public String nameForChanged(NamedRules from) {
        if (entries.contains(from)) {
            return from.name();
        }
        return unusedName(from.name().equals(Games.name(from.rules()))
                ? NamedRules.DEFAULT_NAME : from.name());
    }

    /**
     * Returns the entry that has the same rules, if some go by no name but
     * their game's or their preset's.
     */
    public NamedRules underOwnName(NamedRules named) {
        if (named.name().equals(Games.name(named.rules()))
                && !entries.contains(named)
                && !RuleWords.builtIn().contains(named)) {
            return find(named.rules()).orElse(named);
        }
        return named;
    }

    /**
     * Keeps one more rule set.
     *
     * @throws IllegalArgumentException if its name is taken
     */
    public RuleBook add(NamedRules entry) {
        return insert(entries.size(), entry);
    }

    /**
     * Changes an entry's rules, its name or both. If the entry was changed or
     * deleted elsewhere meanwhile, the new one is added, so neither change is
     * lost.
     *
     * @throws IllegalArgumentException if another entry has the new name
     */
    public RuleBook replace(NamedRules old, NamedRules changed) {
        int place = entries.indexOf(old);
        return place < 0 ? add(changed) : delete(old).insert(place, changed);
    }

    private RuleBook insert(int place, NamedRules entry) {
        if (!unusedName(entry.name()).equals(entry.name())) {
            throw new IllegalArgumentException(
                    "You already keep other rules as "
                            + Text.quote(entry.name())
                            + ". Choose another name.");
        }
        List<NamedRules> more = new ArrayList<>(entries);
        more.add(place, entry);
        return new RuleBook(more, unread);
    }

    /**
     * Adds what another book has and this one lacks. Other rules under a name
     * that is taken get a number.
     */
    public RuleBook joinedWith(RuleBook other) {
        RuleBook joined = this;
        for (NamedRules entry : other.entries) {
            String name = joined.unusedName(entry.name());
            if (name.equals(entry.name())
                    || joined.find(entry.rules()).isEmpty()) {
                joined = joined.add(new NamedRules(name, entry.rules()));
            }
        }
        List<Unread> more = new ArrayList<>(other.unread);
        more.removeIf(unread::contains);
        more.addAll(0, unread);
        return new RuleBook(joined.entries, more);
    }

    /** Drops an entry, unless it was changed elsewhere meanwhile. */
    public RuleBook delete(NamedRules entry) {
        List<NamedRules> fewer = new ArrayList<>(entries);
        fewer.remove(entry);
        return new RuleBook(fewer, unread);
    }

    /** Drops the entries that could not be read. */
    public RuleBook withoutProblems() {
        return new RuleBook(entries, List.of());
    }
}
