package dev.dice.midlet.platform;

import dev.dice.app.platform.SaveSlot;
import dev.dice.core.record.GameRecord;
import java.io.IOException;
import javax.microedition.rms.RecordStoreException;
import javax.microedition.rms.RecordStoreFullException;

/** The phone's one saved game. */
final class GameSlot implements SaveSlot {
    /**
     * A save too large for the heap must not block the title, where it can be
     * replaced.
     */
    @Override
    public GameRecord<?, ?> open() {
        try {
            return GameRecord.read(Store.GAME.read());
        } catch (RecordStoreException | IOException | IllegalArgumentException
                | OutOfMemoryError e) {
            throw new IllegalArgumentException(
                    "The saved game cannot be read. A new game replaces it.");
        }
    }

    @Override
    public void write(String record) {
        try {
            Store.GAME.write(record);
        } catch (RecordStoreFullException e) {
            throw new IllegalArgumentException("The phone's store is full.");
        } catch (RecordStoreException | IOException e) {
            throw new IllegalArgumentException("The phone's store is damaged.");
        }
    }

    @Override
    public boolean append(String lines) {
        return false;
    }

    @Override
    public void close(boolean doneWith) {
        if (doneWith) {
            Store.GAME.clear();
        }
    }
}
