package dev.dice.midlet;

import java.nio.charset.StandardCharsets;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import org.microemu.util.MemoryRecordStoreManager;
import org.microemu.util.RecordStoreImpl;

/** A record store that a test can fill in advance, and make fail. */
final class FaultyStore extends MemoryRecordStoreManager {
    private volatile boolean full;
    private volatile boolean outOfMemory;

    FaultyStore put(String name, String text) throws RecordStoreException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        RecordStore store = openRecordStore(name, true);
        if (store.getNumRecords() == 0) {
            store.addRecord(bytes, 0, bytes.length);
        } else {
            store.setRecord(1, bytes, 0, bytes.length);
        }
        store.closeRecordStore();
        return this;
    }

    /** Empty if there is no saved game. */
    String game() throws RecordStoreException {
        RecordStore store = openRecordStore("GAME", true);
        String text = store.getNumRecords() == 0 ? ""
                : new String(store.getRecord(1), StandardCharsets.UTF_8);
        store.closeRecordStore();
        return text;
    }

    void setFull(boolean refuses) {
        full = refuses;
    }

    /** The error comes on whichever thread saves next. */
    void setOutOfMemory(boolean fails) {
        outOfMemory = fails;
    }

    @Override
    public int getSizeAvailable(RecordStoreImpl store) {
        if (outOfMemory) {
            throw new OutOfMemoryError();
        }
        return full ? 0 : super.getSizeAvailable(store);
    }
}
