package dev.dice.ai.review;

/**
 * How often something happened, beside how often fair dice would have it.
 *
 * @param count the times it happened
 * @param expected the average for fair dice
 */
public record Tally(long count, double expected) {
}
