package dev.dice.midlet.shim;

/** Stands in for {@code Objects}. */
public final class ObjectsShim {
    static final int HASH_FACTOR = 31;

    private ObjectsShim() {
    }

    /** Refuses null. */
    public static <T> T requireNonNull(T value) {
        if (value == null) {
            throw new NullPointerException();
        }
        return value;
    }

    /** Compares two values that may be null. */
    public static boolean equals(Object one, Object other) {
        return one == null ? other == null : one.equals(other);
    }

    /** Combines hash codes. */
    public static int hash(Object[] values) {
        int hash = 1;
        for (Object value : values) {
            hash = HASH_FACTOR * hash + (value == null ? 0 : value.hashCode());
        }
        return hash;
    }
}
