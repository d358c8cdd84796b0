package dev.dice.midlet.shim;

/** Stands in for {@code Arrays}. */
public final class ArraysShim {
    private ArraysShim() {
    }

    /** Copies the start of one array into another, and returns that. */
    public static Object copyInto(Object source, int length, Object target) {
        System.arraycopy(source, 0, target, 0, length);
        return target;
    }

    /** Returns a copy, cut or padded to a length. */
    public static int[] copyOf(int[] values, int length) {
        return (int[]) copyInto(values, Math.min(length, values.length),
                new int[length]);
    }

    /** Returns a copy, cut or padded to a length. */
    public static double[] copyOf(double[] values, int length) {
        return (double[]) copyInto(values, Math.min(length, values.length),
                new double[length]);
    }

    /** Sets every element. */
    public static void fill(double[] values, double value) {
        for (int i = 0; i < values.length; i++) {
            values[i] = value;
        }
    }

    /** Sets every element. */
    public static void fill(int[] values, int value) {
        for (int i = 0; i < values.length; i++) {
            values[i] = value;
        }
    }

    /** Sorts by insertion, as a phone rolls at most twenty dice. */
    public static void sort(int[] values) {
        for (int i = 1; i < values.length; i++) {
            int value = values[i];
            int at = i;
            for (; at > 0 && values[at - 1] > value; at--) {
                values[at] = values[at - 1];
            }
            values[at] = value;
        }
    }

    /** Compares element by element. */
    public static boolean equals(int[] one, int[] other) {
        boolean same = one.length == other.length;
        for (int i = 0; same && i < one.length; i++) {
            same = one[i] == other[i];
        }
        return same;
    }

    /** Compares element by element. */
    public static boolean equals(Object[] one, Object[] other) {
        boolean same = one.length == other.length;
        for (int i = 0; same && i < one.length; i++) {
            same = ObjectsShim.equals(one[i], other[i]);
        }
        return same;
    }

    /** Combines the elements. */
    public static int hashCode(int[] values) {
        int hash = 1;
        for (int value : values) {
            hash = ObjectsShim.HASH_FACTOR * hash + value;
        }
        return hash;
    }
}
