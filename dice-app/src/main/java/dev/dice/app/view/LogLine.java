package dev.dice.app.view;

/**
 * One thing that happened.
 *
 * @param number rises by one with each line, so that a front end can tell which
 * are new
 * @param line the words
 * @param endsTurn whether it is the last line of a turn
 */
public record LogLine(long number, Line line, boolean endsTurn) {
}
