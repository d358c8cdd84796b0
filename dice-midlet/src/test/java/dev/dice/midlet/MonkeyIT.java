package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.dice.core.fixtures.Fixtures;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import javax.microedition.rms.RecordStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Random keys, taps and damaged saves never crash or wedge the shipped
 * game.
 */
@Timeout(120)
class MonkeyIT extends PhoneTestCase {
    private static final int PRESSES = Fixtures.size(1000, 3000);
    private static final List<String> LANDMARKS = List.of("Keeping",
            "How many dice", "* Skip", "Paused", "Help 2/", "Play to");

    /** FuzzIT opens thousands more, without the screen. */
    private static final int SAVES = Fixtures.size(6, 20);

    /** Weighted towards the keys that move a game on. */
    private static final String KEYS =
            "0123456789*#x" + Phone.SPECIAL_KEYS + "FFF***00DRR";

    @Test
    void randomPresses() throws Exception {
        String size = "128x160";
        PrintStream usual = System.err;
        // The emulator logs what a MIDlet throws, and carries on.
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        System.setErr(new PrintStream(errors));
        try {
            Random random = new Random(size.hashCode());
            Phone phone = start(size, 1);
            Set<String> seen = new TreeSet<>();
            Frame frame = phone.screen();
            for (int i = 0; i < PRESSES; i++) {
                // At the title, random keys would mostly just exit.
                if (random.nextInt(KEYS.length()) == 0) {
                    phone.tapAt(random.nextInt(frame.picture().getWidth()),
                            random.nextInt(frame.picture().getHeight()));
                }
                phone.press(frame.shows("# Exit")
                        ? random.nextBoolean() ? "F" : "DF" : String.valueOf(
                                KEYS.charAt(random.nextInt(KEYS.length()))));
                frame = phone.await(now -> !now.shows("Getting ready"));
                assertFalse(frame.shows("Sorry"), frame::toString);
                if (phone.hasExited()) {
                    phone = start(size, i);
                    frame = phone.screen();
                }
                LANDMARKS.stream().filter(frame::shows).forEach(seen::add);
                if (frame.shows("* Skip") && i % 2 == 0) {
                    frame = phone.press("x").await(now -> !now.shows("* Skip"));
                }
            }
            assertEquals(new TreeSet<>(LANDMARKS), seen);
        } finally {
            System.setErr(usual);
        }
        assertEquals("", errors.toString());
    }

    @Test
    void aDamagedSaveOpensOrIsRefused() throws Exception {
        Random random = new Random(1);
        start(STANDARD, 1).press("FF.F*").screen();
        byte[] good = RecordStore.openRecordStore("GAME", false).getRecord(1);
        for (int i = 0; i < SAVES; i++) {
            stop();
            byte[] bad = good.clone();
            bad[random.nextInt(bad.length)] = (byte) random.nextInt();
            RecordStore.openRecordStore("GAME", false).setRecord(1, bad, 0,
                    bad.length);
            Phone phone = start(STANDARD, 1);
            if (phone.screen().shows("Continue")) {
                phone.press("F.").expect("Banked");
            } else {
                phone.expect("saved game");
            }
        }
    }
}
