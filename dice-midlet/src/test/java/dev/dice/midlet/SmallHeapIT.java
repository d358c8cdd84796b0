package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.microemu.util.MemoryRecordStoreManager;

/** The shipped jar and the whole emulator, interpreted, in an 8 MB heap. */
class SmallHeapIT {
    @Test
    void playsTheExpertInEightMegabytes() throws Exception {
        String printed = Java.run(System.getProperty("java.class.path"),
                SmallHeapIT.class, "-Xint", "-Xmx8m", "-XX:+UseSerialGC",
                "-Djava.awt.headless=true",
                "-Duser.home=" + System.getProperty("user.home"));
        printed.lines().filter(line -> line.startsWith("Start-up"))
                .forEach(System.out::println);
        assertTrue(printed.contains(" wins with "), printed);
    }

    public static void main(String[] args) {
        Phone phone = new Phone(PhoneTestCase.STANDARD, "1",
                new MemoryRecordStoreManager()).expect("New game");
        System.out.println("Start-up, with the JVM and the emulator: "
                + ManagementFactory.getRuntimeMXBean().getUptime() + " ms");
        phone.press("FDD" + "LLLLLLLLLLLLLLLL" + "DDRRF.").expect("Expert");
        System.out.println(PhoneTestCase.playUntil(phone, " wins with "));
        System.exit(0);
    }
}
