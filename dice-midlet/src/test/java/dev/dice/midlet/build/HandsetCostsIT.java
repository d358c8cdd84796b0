package dev.dice.midlet.build;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.LongRun;
import dev.dice.midlet.Java;
import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a game takes of a handset's memory, store and time, besides its
 * thinking.
 */
@Timeout(120)
class HandsetCostsIT {
    private static final int KILOBYTE = 1024;

    /** A KVM keeps its classes in the heap, so theirs is taken off. */
    @Test
    @LongRun
    void oneGameOfFourAfterAnotherFitsInOneMegabyte(@TempDir Path folder)
            throws Exception {
        int classes = Sources
                .read(LoweredJar.SHIPPED, name -> name.endsWith(".class"))
                .values().stream().mapToInt(bytes -> bytes.length).sum()
                / KILOBYTE;
        final int games = 3;
        Path jar = LoweredJar.build(folder, CrampedGames.class);
        String ends = Java.run(
                jar + File.pathSeparator + Sources.origin(PreloadedGames.class),
                PreloadedGames.class, "-Xmx8m", "-XX:+UseSerialGC",
                "-Djar=" + jar, "-Droom=" + (KILOBYTE - classes),
                "-Dgames=" + games);
        assertTrue(ends.matches("(.* wins with .*\\R){" + games + "}"), ends);
    }

    @Test
    @LongRun
    void aLongGameCostsNoMoreToSaveOrContinueThanAShortOne(@TempDir Path folder)
            throws Exception {
        ClassLoader metered = LoweredJar.metered(folder, BareFrontEnd.class);
        String brief = largestSave("2,000");
        String lengthy = largestSave("50,000");
        long briefCost = costToContinue(metered, brief);
        long lengthyCost = costToContinue(metered, lengthy);
        String figures = "To 2,000 and to 50,000: saves of " + brief.length()
                + " and " + lengthy.length() + " bytes, continued in "
                + briefCost + " and " + lengthyCost + " bytecodes";
        System.out.println(figures);
        assertTrue(lengthy.length() < 2 * brief.length()
                && lengthyCost < 2 * briefCost, figures);
    }

    private static String largestSave(String target) {
        BareFrontEnd phone = new BareFrontEnd(
                "Greed\ngreed\n3\nclever\nclever\nclever\n" + target + "\n", "")
                .start();
        String largest = "";
        while (phone.step()) {
            largest = phone.game().length() > largest.length() ? phone.game()
                    : largest;
        }
        return largest;
    }

    /**
     * The first time also builds the tables, which do not depend on the save
     * and have a limit of their own.
     */
    private static long costToContinue(ClassLoader metered, String save)
            throws ReflectiveOperationException {
        Runnable phone =
                (Runnable) metered.loadClass(BareFrontEnd.class.getName())
                        .getConstructors()[0].newInstance("", save);
        phone.run();
        Meter.take();
        phone.run();
        return Meter.take();
    }
}
