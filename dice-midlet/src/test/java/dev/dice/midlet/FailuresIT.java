package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** Whatever goes wrong is shown, and the game can go on from its save. */
class FailuresIT extends PhoneTestCase {
    private static final String NO_MEMORY = "the phone is out of memory.";

    private Phone rolled() throws Exception {
        return start("128x160", seedFor("152234")).press("FF.F")
                .expect("Keeping 1 5");
    }

    @Test
    void aFullHeapDuringAKey() throws Exception {
        Phone phone = rolled();
        store().setOutOfMemory(true);
        phone.press("0").expect(NO_MEMORY).shoot("failure");
        store().setOutOfMemory(false);
        phone.press("FF.").expect("Keeping 1 5");
    }

    @Test
    void aFullHeapDuringAComputersTurn() throws Exception {
        Phone phone = rolled().press("0").expect("Player banks");
        store().setOutOfMemory(true);
        phone.await(NO_MEMORY);
        store().setOutOfMemory(false);
        playUntil(phone.press("FF."), "your turn");
    }

    @Test
    void aFullHeapWhilePainting() throws Exception {
        Phone phone = rolled();
        assertTrue(phone.paint(Frame::failOnce).shows(NO_MEMORY));
        phone.press("FF.").expect("Keeping 1 5");
    }

    @Test
    void aSeedThatIsNoNumberGivesANotice() throws Exception {
        start("128x160", "abc").expect("Dice-Seed must be a whole number")
                .expect("abc").shoot("seed").press("FFF.").expect("your turn");
    }

    @Test
    void aNewSizeIsPaintedUnasked() throws Exception {
        Phone phone = start("240x320", 1).press("F");
        int before = phone.repaintsWhenIdle();
        phone.turnSideways();
        assertTrue(phone.repaintsWhenIdle() > before);
        phone.shoot("sideways-setup").press("F.F").shoot("sideways");
    }
}
