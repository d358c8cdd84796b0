package dev.dice.ai.review;

/**
 * A decision that gave away winning chance.
 *
 * @param turn the turn's number, from 1
 * @param position the roll or pick faced, in words
 * @param played the move made, in words
 * @param better the best move, in words
 * @param lost the winning chance given away
 */
public record Mistake(long turn, String position, String played, String better,
        double lost) {
}
