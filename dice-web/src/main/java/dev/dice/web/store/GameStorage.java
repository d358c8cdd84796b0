package dev.dice.web.store;

import dev.dice.app.history.HistoryEntry;
import dev.dice.app.history.Import;
import dev.dice.app.history.StoredGame;
import dev.dice.app.houserules.RuleBook;
import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.Storage;
import dev.dice.core.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * The set-up and the games. Each game has a key of its own and there is no
 * index, so two tabs have nothing in common to overwrite.
 */
public final class GameStorage implements Storage {
    private static final String SETUP = "setup";

    private final Store store;
    private final Random random = new Random();
    private GameSlot current;
    private long lastTime;

    /** Takes the store. */
    public GameStorage(Store store) {
        this.store = store;
    }

    /** Never the same twice, so that games keep their order. */
    long now() {
        lastTime = Math.max(lastTime + 1, System.currentTimeMillis());
        return lastTime;
    }

    private String newId() {
        int tail = random.nextInt(Short.MAX_VALUE);
        return Long.toString(now(), Character.MAX_RADIX)
                + Integer.toString(tail, Character.MAX_RADIX);
    }

    void use(GameSlot slot) {
        current = slot;
    }

    /** Returns the slot that was made or opened last; null before the first. */
    public GameSlot current() {
        return current;
    }

    /** Returns a game's slot, which may not exist. */
    public GameSlot slot(String id) {
        return new GameSlot(store, this, id);
    }

    /** Returns every game, the one played last first. */
    public List<GameSlot> all() {
        Map<GameSlot, Long> played = new HashMap<>();
        for (String key : store.keys(StoredGame.KEY)) {
            GameSlot slot = slot(key.substring(StoredGame.KEY.length()));
            played.put(slot, slot.game().played());
        }
        List<GameSlot> slots = new ArrayList<>(played.keySet());
        slots.sort((one, other) -> Long.compare(played.get(other),
                played.get(one)));
        return slots;
    }

    /** Returns every game for the history, each read from the store once. */
    public List<HistoryEntry> entries() {
        List<HistoryEntry> entries = new ArrayList<>();
        for (String key : store.keys(StoredGame.KEY)) {
            StoredGame game = new StoredGame(store.get(key));
            entries.add(new HistoryEntry(key.substring(StoredGame.KEY.length()),
                    game.played(), game::record));
        }
        return entries;
    }

    /**
     * Stores a record from elsewhere, unless the same is here already, and
     * returns its id.
     */
    public String add(String text) {
        for (GameSlot slot : all()) {
            if (slot.text().equals(text)) {
                return slot.id();
            }
        }
        GameSlot slot = emptySlot();
        try {
            slot.write(text);
        } catch (IllegalArgumentException e) {
            // It is held in memory, and its file is still there.
        }
        return slot.id();
    }

    @Override
    public List<SaveSlot> unfinished() {
        List<GameSlot> slots = all();
        slots.removeIf(slot -> !slot.game().isOpen() || slot.isPad());
        return new ArrayList<>(slots);
    }

    /** Returns a slot that nothing is in yet. */
    public GameSlot emptySlot() {
        return slot(newId());
    }

    @Override
    public SaveSlot newSlot() {
        current = emptySlot();
        return current;
    }

    @Override
    public Optional<String> ownName(Rules<?, ?> rules) {
        return ruleBook().nameOf(rules);
    }

    /** Reads the user's rules afresh, as another tab may have changed them. */
    public RuleBook ruleBook() {
        return RuleBook.read(store.get(Import.RULES));
    }

    @Override
    public String recallSetup() {
        return store.get(SETUP);
    }

    @Override
    public void rememberSetup(String text) {
        store.put(SETUP, text);
    }

    @Override
    public boolean isSmall() {
        return false;
    }
}
