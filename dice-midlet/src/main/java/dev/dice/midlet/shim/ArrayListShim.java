package dev.dice.midlet.shim;

/** Stands in for {@code ArrayList}, and for the unmodifiable lists too. */
public final class ArrayListShim<T> implements ListShim<T> {
    private static final int FIRST_ROOM = 4;

    private Object[] items = new Object[FIRST_ROOM];
    private int size;

    /** Makes an empty list. */
    public ArrayListShim() {
    }

    /** Makes a copy. */
    public ArrayListShim(CollectionShim<T> source) {
        for (IteratorShim<T> each = source.iterator(); each.hasNext();) {
            add(each.next());
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    @SuppressWarnings("unchecked") // only add and set store items
    public T get(int index) {
        if (index >= size) {
            throw new IndexOutOfBoundsException();
        }
        return (T) items[index];
    }

    @Override
    public T set(int index, T item) {
        T old = get(index);
        items[index] = item;
        return old;
    }

    @Override
    public boolean add(T item) {
        if (size == items.length) {
            items = (Object[]) ArraysShim.copyInto(items, size,
                    new Object[2 * size]);
        }
        items[size++] = item;
        return true;
    }

    @Override
    public boolean addAll(CollectionShim<T> more) {
        // A copy, so that a list can be added to itself.
        ListShim<T> added = new ArrayListShim<>(more);
        for (int i = 0; i < added.size(); i++) {
            add(added.get(i));
        }
        return !added.isEmpty();
    }

    @Override
    public boolean contains(Object item) {
        return indexOf(item) >= 0;
    }

    @Override
    public int indexOf(Object item) {
        for (int i = 0; i < size; i++) {
            if (ObjectsShim.equals(items[i], item)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public IteratorShim<T> iterator() {
        return new IteratorShim<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < size;
            }

            @Override
            public T next() {
                return get(next++);
            }
        };
    }

    private Object[] toArray() {
        return (Object[]) ArraysShim.copyInto(items, size, new Object[size]);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ArrayListShim<?> that
                && ArraysShim.equals(toArray(), that.toArray());
    }

    @Override
    public int hashCode() {
        return ObjectsShim.hash(toArray());
    }
}
