package dev.dice.web.store;

import dev.dice.app.history.StoredGame;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadRecord;
import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.SlotTakenException;
import dev.dice.core.record.BadRecordException;
import dev.dice.core.record.GameRecord;

/** One game in the store. Its text is a {@link StoredGame}. */
public final class GameSlot implements SaveSlot {
    private final Store store;
    private final GameStorage games;
    private final String id;
    private final String key;

    /**
     * What this tab last read or wrote, and what the browser held just then.
     * They differ while the store is full.
     */
    private String known = "";
    private String shared = "";

    /** Whether this tab made the game, and no step has followed. */
    private boolean untouched;

    GameSlot(Store store, GameStorage games, String id) {
        this.store = store;
        this.games = games;
        this.id = id;
        key = StoredGame.KEY + id;
    }

    /** Returns its name in an address. */
    public String id() {
        return id;
    }

    private String stored() {
        return store.get(key);
    }

    /** Tells whether the store has it. */
    public boolean exists() {
        return !stored().isEmpty();
    }

    /**
     * Tells whether another tab has moved in it, or deleted it, since this one
     * last did.
     */
    public boolean isStale() {
        return !recordIn(store.shared(key)).equals(recordIn(shared));
    }

    StoredGame game() {
        return new StoredGame(stored());
    }

    private static String recordIn(String text) {
        return new StoredGame(text).record();
    }

    /** Returns its record's text, whether or not that can be read. */
    public String text() {
        return recordIn(stored());
    }

    /** Reads its game, without making it the one being played. */
    public GameRecord<?, ?> read() {
        try {
            return GameRecord.read(text());
        } catch (BadRecordException e) {
            throw new IllegalArgumentException(
                    "A saved game is damaged. " + e.getMessage(), e);
        }
    }

    @Override
    public GameRecord<?, ?> open() {
        GameRecord<?, ?> record = read();
        claim();
        games.use(this);
        return record;
    }

    /** Tells whether it holds a score pad, and not a game's record. */
    public boolean isPad() {
        return PadRecord.isPad(text());
    }

    /** Reads its pad, which this tab may then write. */
    public Pad openPad() {
        Pad pad = PadRecord.read(text());
        claim();
        return pad;
    }

    private void claim() {
        known = stored();
        shared = store.shared(key);
    }

    @Override
    public void write(String record) {
        untouched = known.isEmpty();
        if (isStale()) {
            store.forgetUnsaved(key);
            throw new SlotTakenException("Another tab has moved in this game.");
        }
        known = StoredGame.of(true, games.now(), record).text();
        String problem = store.put(key, known);
        shared = store.shared(key);
        if (!problem.isEmpty()) {
            throw new IllegalArgumentException(problem);
        }
    }

    /** The store has no way to add to a text. */
    @Override
    public boolean append(String lines) {
        return false;
    }

    /** A game that was left before its first roll is not worth keeping. */
    @Override
    public void close(boolean doneWith) {
        if (known.isEmpty() || isStale()) {
            return;
        }
        StoredGame game = new StoredGame(known);
        if (untouched && !doneWith) {
            delete();
        } else if (doneWith && game.isOpen()) {
            known = StoredGame.of(false, game.played(), game.record()).text();
            store.put(key, known);
        }
    }

    /** Removes it from the store. */
    public void delete() {
        store.remove(key);
    }
}
