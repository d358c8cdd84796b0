package dev.dice.midlet.shim;

import java.util.NoSuchElementException;

/** Stands in for {@code Optional}. */
public final class OptionalShim<T> {
    private final T value;

    private OptionalShim(T value) {
        this.value = value;
    }

    /** Returns no value. */
    public static <T> OptionalShim<T> empty() {
        return new OptionalShim<>(null);
    }

    /** Wraps a value. */
    public static <T> OptionalShim<T> of(T present) {
        return new OptionalShim<>(ObjectsShim.requireNonNull(present));
    }

    /** Wraps a value, or none for null. */
    public static <T> OptionalShim<T> ofNullable(T maybe) {
        return new OptionalShim<>(maybe);
    }

    /** Tells whether there is a value. */
    public boolean isPresent() {
        return value != null;
    }

    /** Returns the value, which must be there. */
    public T get() {
        if (value == null) {
            throw new NoSuchElementException();
        }
        return value;
    }

    /** Returns the value, or another. */
    public T orElse(T other) {
        return value == null ? other : value;
    }
}
