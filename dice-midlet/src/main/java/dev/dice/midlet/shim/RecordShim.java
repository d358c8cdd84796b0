package dev.dice.midlet.shim;

/**
 * Stands in for {@code Record}. Comparing allocates, so keep records out of
 * inner loops.
 */
public abstract class RecordShim {
    /** Called by each record. */
    protected RecordShim() {
    }

    /** Returns the record's values; the build writes this method. */
    protected abstract Object[] components();

    @Override
    @SuppressWarnings("EqualsGetClass") // records are final
    public boolean equals(Object other) {
        return other != null && getClass() == other.getClass() && ArraysShim
                .equals(components(), ((RecordShim) other).components());
    }

    @Override
    public int hashCode() {
        return ObjectsShim.hash(components());
    }
}
