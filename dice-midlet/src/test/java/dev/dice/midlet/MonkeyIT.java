package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Random;
import javax.microedition.rms.RecordStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random keys and damaged saves never crash or wedge the shipped game. */
class MonkeyIT extends PhoneTestCase {
    private static final int PRESSES = 10_000;
    private static final int SAVES = 60;

    /** Weighted towards the keys that move a game on. */
    private static final String KEYS =
            "0123456789*#x" + Phone.SPECIAL_KEYS + "FFF***00DRR";

    @ParameterizedTest
    @ValueSource(strings = {"240x389", "176x208"})
    void tenThousandRandomPresses(String size) throws Exception {
        PrintStream usual = System.err;
        // The emulator logs what a MIDlet throws, and carries on.
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        System.setErr(new PrintStream(errors));
        try {
            Random random = new Random(size.hashCode());
            Phone phone = start(size, 1);
            for (int i = 0; i < PRESSES; i++) {
                phone.press(String
                        .valueOf(KEYS.charAt(random.nextInt(KEYS.length()))))
                        .screen();
                if (phone.hasExited()) {
                    phone = start(size, i);
                }
            }
            phone = start(size, 1);
            phone.press(phone.screen().shows("Continue") ? "F" : "FF");
            playUntil(phone,
                    phone.screen().shows("* Skip") ? "> Player" : "Menu #");
        } finally {
            System.setErr(usual);
        }
        assertEquals("", errors.toString());
    }

    @Test
    void aDamagedSaveOpensOrIsRefused() throws Exception {
        Random random = new Random(1);
        start(STANDARD, 1).press("FFF*").screen();
        byte[] good = RecordStore.openRecordStore("GAME", false).getRecord(1);
        for (int i = 0; i < SAVES; i++) {
            stop();
            byte[] bad = good.clone();
            bad[random.nextInt(bad.length)] = (byte) random.nextInt();
            RecordStore.openRecordStore("GAME", false).setRecord(1, bad, 0,
                    bad.length);
            Frame frame = start(STANDARD, 1).press("F").screen();
            assertTrue(frame.shows("cannot be read") || frame.shows("Banked"),
                    frame::toString);
        }
    }
}
