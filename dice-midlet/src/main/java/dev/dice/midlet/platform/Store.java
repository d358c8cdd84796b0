package dev.dice.midlet.platform;

import java.io.IOException;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import javax.microedition.rms.RecordStoreFullException;

/** One text in the phone's record store, under the constant's name. */
enum Store {
    /** The last set-up. */
    SETUP,
    /** The record of the unfinished game. */
    GAME;

    private static final String ENCODING = "UTF-8";

    /** A store's first record always has this id. */
    private static final int RECORD = 1;

    /** Returns the text, which is empty if none was ever written. */
    @SuppressWarnings("StringCharset") // CLDC has no Charset
    String read() throws RecordStoreException, IOException {
        RecordStore store = RecordStore.openRecordStore(name(), true);
        try {
            byte[] bytes =
                    store.getNumRecords() == 0 ? null : store.getRecord(RECORD);
            return bytes == null ? "" : new String(bytes, ENCODING);
        } finally {
            store.closeRecordStore();
        }
    }

    /** A store that will not open is not known to be empty. */
    boolean isEmpty() {
        try {
            RecordStore store = RecordStore.openRecordStore(name(), true);
            try {
                return store.getNumRecords() == 0;
            } finally {
                store.closeRecordStore();
            }
        } catch (RecordStoreFullException e) {
            // There was no room to create it.
            return true;
        } catch (RecordStoreException e) {
            return false;
        }
    }

    /** Removes the text, and with it any damage to its store. */
    void clear() {
        try {
            RecordStore.deleteRecordStore(name());
        } catch (RecordStoreException e) {
            // There was none; or the next write will report it.
        }
    }

    /** Replaces the text. MIDP makes the write atomic. */
    @SuppressWarnings("StringCharset") // CLDC has no Charset
    void write(String text) throws RecordStoreException, IOException {
        byte[] bytes = text.getBytes(ENCODING);
        RecordStore store = RecordStore.openRecordStore(name(), true);
        try {
            if (store.getNumRecords() == 0) {
                store.addRecord(bytes, 0, bytes.length);
            } else {
                store.setRecord(RECORD, bytes, 0, bytes.length);
            }
        } finally {
            store.closeRecordStore();
        }
    }
}
