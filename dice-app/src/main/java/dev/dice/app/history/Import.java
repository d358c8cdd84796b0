package dev.dice.app.history;

import dev.dice.app.houserules.RuleBook;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What an {@link ExportFile} adds to a store. Nothing stored is lost by it, and
 * a second import of the same file adds nothing.
 */
public final class Import {
    /** The key of the user's named rules. */
    public static final String RULES = "rules";

    /** The key of what {@link History#toKeep} gives. */
    public static final String SUMMARIES = "history";

    private final Map<String, String> stored;
    private final Map<String, String> changes = new LinkedHashMap<>();

    /** Records stored under keys that the file does not have. */
    private final Set<String> elsewhere = new HashSet<>();
    private final String damage;
    private final List<Fate> fates = new ArrayList<>();
    private int ruleSets;

    /** What becomes of a game in the file. */
    private enum Fate {
        ADDED(""),
        CONTINUED("Brought up to date"),
        KNOWN("Already here"),
        OUTDATED("Played more recently here, so left as it is"),
        FORKED("Different here, so kept both ways"),
        DAMAGED("Damaged in the file, so left as it is here");

        private final String words;

        Fate(String words) {
            this.words = words;
        }
    }

    /** Takes the stored texts by key, which it leaves as they are. */
    public Import(Map<String, String> stored, ExportFile file) {
        this.stored = stored;
        damage = file.damage();
        stored.forEach((key, text) -> {
            if (!file.texts().containsKey(key)) {
                elsewhere.add(new StoredGame(text).record());
            }
        });
        file.texts().forEach((key, text) -> {
            if (key.startsWith(StoredGame.KEY)) {
                fates.add(addGame(key, new StoredGame(text)));
            } else if (key.equals(RULES) && !text.equals(stored(RULES))) {
                addRules(RuleBook.read(text));
            } else if (!key.equals(SUMMARIES) && stored(key).isEmpty()) {
                changes.put(key, text);
            }
        });
        // Last, as any room that is left should go to the games first.
        if (added() + count(Fate.CONTINUED) > 0) {
            changes.put(SUMMARIES, History.joinKept(stored(SUMMARIES),
                    file.texts().getOrDefault(SUMMARIES, "")));
        }
    }

    private String stored(String key) {
        return stored.getOrDefault(key, "");
    }

    private Fate addGame(String key, StoredGame theirs) {
        StoredGame ours = new StoredGame(stored(key));
        String forkKey =
                StoredGame.KEY + SummaryLines.fingerprint(theirs.record());
        if (elsewhere.contains(theirs.record())
                || ours.record().equals(theirs.record())) {
            return Fate.KNOWN;
        } else if (ours.text().isEmpty()) {
            changes.put(key, theirs.text());
            return Fate.ADDED;
        } else if (!theirs.isSound()) {
            return Fate.DAMAGED;
        } else if (stored.containsKey(forkKey)) {
            return Fate.KNOWN;
        } else if (theirs.continues(ours) && theirs.played() >= ours.played()) {
            changes.put(key, theirs.text());
            return Fate.CONTINUED;
        } else if (ours.isSound() && (ours.played() >= theirs.played()
                || ours.continues(theirs))) {
            return Fate.OUTDATED;
        }
        changes.put(forkKey, theirs.text());
        return Fate.FORKED;
    }

    private void addRules(RuleBook theirs) {
        RuleBook ours = RuleBook.read(stored(RULES));
        RuleBook joined = ours.joinedWith(theirs);
        ruleSets = joined.all().size() - ours.all().size();
        if (!joined.write().equals(ours.write())) {
            changes.put(RULES, joined.write());
        }
    }

    /** Returns the texts to store, by key. */
    public Map<String, String> changes() {
        return changes;
    }

    /** Returns how many more games the store will have. */
    public int added() {
        return count(Fate.ADDED) + count(Fate.FORKED);
    }

    private int count(Fate fate) {
        return Collections.frequency(fates, fate);
    }

    /** Says what came of it. */
    public String outcome() {
        String text = "Added " + Text.count(added(), "game") + (ruleSets == 0
                ? "." : " and " + Text.count(ruleSets, "rule set") + ".");
        for (Fate fate : Fate.values()) {
            if (fate != Fate.ADDED && count(fate) > 0) {
                text += " " + fate.words + ": "
                        + Text.count(count(fate), "game") + ".";
            }
        }
        return text + (damage.isEmpty() ? ""
                : " Some of the file was left out. " + damage);
    }
}
