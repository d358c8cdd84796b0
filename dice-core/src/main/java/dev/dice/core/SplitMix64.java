package dev.dice.core;

/**
 * The seeded generator. Its numbers are part of the contract: a seed means the
 * same dice on every JVM and phone, in every release. Not thread-safe, and not
 * for secrets.
 */
public final class SplitMix64 implements Chance {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;
    private static final long FIRST_MIX = 0xbf58476d1ce4e5b9L;
    private static final long SECOND_MIX = 0x94d049bb133111ebL;
    private static final int FIRST_SHIFT = 30;
    private static final int SECOND_SHIFT = 27;
    private static final int LAST_SHIFT = 31;
    private static final int DRAW_BITS = 32;
    private static final long LOW_BITS = 0xffffffffL;

    private long state;

    /** Whether the state must still be mixed to be the seed. */
    private boolean unmixed;

    /** Starts the sequence of a seed. */
    public SplitMix64(long seed) {
        state = seed;
    }

    /**
     * Returns output number {@code index} (from 0) of a seed's sequence
     * without stepping through it: the seed of an independent stream.
     */
    public static long derive(long seed, long index) {
        return mix(seed + (index + 1) * GAMMA);
    }

    /**
     * Starts the sequence of a {@link #derive derived} seed, which is worked
     * out only if a number is drawn. Most strategies draw none.
     */
    static SplitMix64 derived(long seed, long index) {
        SplitMix64 stream = new SplitMix64(seed + (index + 1) * GAMMA);
        stream.unmixed = true;
        return stream;
    }

    /** Returns the next 64 bits. */
    public long nextLong() {
        if (unmixed) {
            state = mix(state);
            unmixed = false;
        }
        state += GAMMA;
        return mix(state);
    }

    @Override
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException(
                    "The bound must be positive, not " + bound + ".");
        }
        // Lemire's method: scale 32 bits, and redraw the few values that would
        // favour some results.
        long scaled = (nextLong() >>> DRAW_BITS) * bound;
        while ((scaled & LOW_BITS) < bound
                && (scaled & LOW_BITS) < (1L << DRAW_BITS) % bound) {
            scaled = (nextLong() >>> DRAW_BITS) * bound;
        }
        return (int) (scaled >>> DRAW_BITS);
    }

    private static long mix(long bits) {
        long z = (bits ^ (bits >>> FIRST_SHIFT)) * FIRST_MIX;
        z = (z ^ (z >>> SECOND_SHIFT)) * SECOND_MIX;
        return z ^ (z >>> LAST_SHIFT);
    }
}
