package dev.dice.midlet.shim;

/** Stands in for {@code Function}. */
public interface FunctionShim<T, R> {
    /** Applies the function. */
    R apply(T argument);
}
