package dev.dice.ai;

/**
 * A legal move and what it is worth.
 *
 * @param move the move
 * @param winChance the mover's chance of winning after it, if all play their
 *     best from there
 * @param <M> the game's move
 */
public record RatedMove<M>(M move, double winChance) {
}
