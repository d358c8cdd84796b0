package dev.dice.midlet.build;

/**
 * The running count of bytecodes, which {@link MeteredClasses} add to. For one
 * thread at a time.
 */
public final class Meter {
    private static long count;

    private Meter() {
    }

    /** Counts some more. */
    public static void add(int bytecodes) {
        count += bytecodes;
    }

    /** Returns the count since the last call. */
    public static long take() {
        long taken = count;
        count = 0;
        return taken;
    }
}
