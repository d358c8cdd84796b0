package dev.dice.midlet.shim;

/** The static methods of {@code List}. */
public final class ListStatics {
    private ListStatics() {
    }

    /** Returns an empty list. */
    public static <T> ListShim<T> of() {
        return new ArrayListShim<>();
    }

    /** Returns an array's items. */
    public static <T> ListShim<T> of(T[] items) {
        ListShim<T> list = of();
        for (T item : items) {
            list.add(item);
        }
        return list;
    }

    /** Returns a copy. */
    public static <T> ListShim<T> copyOf(CollectionShim<T> items) {
        return new ArrayListShim<>(items);
    }
}
