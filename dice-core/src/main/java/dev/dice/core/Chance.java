package dev.dice.core;

/**
 * A source of random numbers. Any generator fits as a lambda, such as
 * {@code new Random()::nextInt}.
 */
@FunctionalInterface
public interface Chance {
    /**
     * Draws a number from 0 up to but excluding the bound, each equally likely.
     */
    int below(int bound);
}
