package dev.dice.midlet.shim;

/** The static methods that CLDC's {@code Integer} lacks. */
public final class IntegerStatics {
    private IntegerStatics() {
    }

    /** Boxes a number, the only way that CLDC can. */
    @SuppressWarnings({"removal", "BoxedPrimitiveConstructor"})
    public static Integer valueOf(int value) {
        return new Integer(value);
    }

    /** Counts the bits that are set. */
    public static int bitCount(int bits) {
        int count = 0;
        for (int left = bits; left != 0; left &= left - 1) {
            count++;
        }
        return count;
    }

    /** Counts the zeros below the lowest bit that is set. */
    public static int numberOfTrailingZeros(int bits) {
        return bitCount(~bits & (bits - 1));
    }
}
