package dev.dice.midlet.shim;

/** Stands in for {@code Collection}. */
public interface CollectionShim<T> {
    /** Goes through the items in order. */
    IteratorShim<T> iterator();
}
