package dev.dice.midlet.shim;

/** Stands in for {@code List}. */
public interface ListShim<T> extends CollectionShim<T> {
    @Override
    IteratorShim<T> iterator();

    /** Returns the number of items. */
    int size();

    /** Tells whether there is no item. */
    boolean isEmpty();

    /** Returns an item. */
    T get(int index);

    /** Replaces an item and returns the old one. */
    T set(int index, T item);

    /** Appends an item. */
    boolean add(T item);

    /** Appends some items, and tells whether there were any. */
    boolean addAll(CollectionShim<T> more);

    /** Tells whether there is an equal item. */
    boolean contains(Object item);

    /** Returns the index of the first equal item, or -1. */
    int indexOf(Object item);

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();
}
