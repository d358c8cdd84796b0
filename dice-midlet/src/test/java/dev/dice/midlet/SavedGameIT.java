package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.record.GameRecord;
import java.nio.charset.StandardCharsets;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import javax.microedition.rms.RecordStoreNotFoundException;
import org.junit.jupiter.api.Test;
import org.microemu.util.MemoryRecordStoreManager;
import org.microemu.util.RecordStoreImpl;

class SavedGameIT extends PhoneTestCase {
    private static String saved() throws RecordStoreException {
        return new String(
                RecordStore.openRecordStore("GAME", false).getRecord(1),
                StandardCharsets.UTF_8);
    }

    @Test
    void aMidletDestroyedMidTurnContinuesTheSameGame() throws Exception {
        long seed = seedFor("152234");
        Phone phone = start(STANDARD, seed).press(FOUR_PLAYERS + "FF*")
                .expect("Set aside");
        String midTurn = phone.screen().toString();
        GameRecord<?, ?> record = GameRecord.read(saved());
        assertTrue(record.followsSeed() && !record.state().isBetweenTurns());
        String ending = playUntil(phone, " wins with ").toString();
        assertFalse(start(STANDARD, 0).screen().shows("Continue"));

        start(STANDARD, seed).press("FFF*").expect("Set aside");
        phone = start(STANDARD, 0).expect("Continue").shoot("continue")
                .press("F");
        assertEquals(midTurn, phone.screen().toString());
        assertEquals(ending, playUntil(phone, " wins with ").toString());
    }

    @Test
    void aDamagedSaveGivesAMessage() throws Exception {
        start("176x208", 1).press("FFF").screen();
        byte[] cut =
                saved().replace("\nend", "").getBytes(StandardCharsets.UTF_8);
        RecordStore.openRecordStore("GAME", false).setRecord(1, cut, 0,
                cut.length);
        start("176x208", 1).press("F").expect("cannot be read").shoot("damaged")
                .press("DFF").expect("Your turn");
    }

    @Test
    void aFullStoreIsReportedOnceAndTheGameGoesOn() throws Exception {
        useStore(new MemoryRecordStoreManager() {
            @Override
            public int getSizeAvailable(RecordStoreImpl store) {
                return 0;
            }
        });
        Phone phone = start(STANDARD, seedFor("152234")).press("FF")
                .expect("Cannot save").press("F").expect("Keeping 150");
        playUntil(phone, " wins with ");
    }

    @Test
    void aStoreThatWillNotOpenGivesAMessage() throws Exception {
        useStore(new MemoryRecordStoreManager() {
            @Override
            public RecordStore openRecordStore(String name, boolean create)
                    throws RecordStoreNotFoundException {
                throw new RecordStoreNotFoundException("damaged");
            }
        });
        start(STANDARD, 1).expect("cannot be read").press("FF")
                .expect("Cannot save");
    }
}
