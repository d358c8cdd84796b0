package dev.dice.midlet.shim;

/** Stands in for {@code Iterator}. */
public interface IteratorShim<T> {
    /** Tells whether an item is left. */
    boolean hasNext();

    /** Returns the next item. */
    T next();
}
