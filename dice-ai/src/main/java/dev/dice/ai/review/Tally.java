package dev.dice.ai.review;

/**
 * How often something happened, beside how often the dice should have it.
 *
 * @param count the times it happened
 * @param expected the average for those dice
 */
public record Tally(long count, double expected) {
}
