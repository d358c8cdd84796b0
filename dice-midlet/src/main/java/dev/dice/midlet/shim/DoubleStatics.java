package dev.dice.midlet.shim;

/** The static methods of {@code Double} that CLDC lacks. */
public final class DoubleStatics {
    private DoubleStatics() {
    }

    /** Boxes a number. */
    @SuppressWarnings({"removal", "BoxedPrimitiveConstructor"})
    public static Double valueOf(double value) {
        return new Double(value);
    }
}
