package dev.dice.core;

import java.util.List;
import java.util.Optional;

/**
 * A moment in a game. Immutable: a roll or a move gives a new state. Players
 * are known by their seat, counted from 0. Only this library implements it, and
 * later releases may add methods.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface GameState<S extends GameState<S, M>, M> {
    /** Returns the rules in force. */
    Rules<S, M> rules();

    /** Returns what the game is waiting for. */
    Phase phase();

    /** Returns the number of players. */
    int players();

    /**
     * Returns the seat that rolls or moves next or, once the game is over, the
     * winner's.
     */
    int seat();

    /** Returns the points that a seat has safe. */
    int score(int seat);

    /**
     * Returns the winner's seat.
     *
     * @throws IllegalStateException if the game is not over
     */
    int winner();

    /**
     * Tells whether no turn is under way. A round of A New Dice Game counts as
     * one turn.
     */
    boolean isBetweenTurns();

    /**
     * Returns how many dice the next roll has; meaningful in
     * {@link Phase#ROLL}.
     */
    int diceToRoll();

    /**
     * Returns the kind of die that the next roll uses; meaningful in
     * {@link Phase#ROLL}.
     */
    Die die();

    /**
     * Applies a roll.
     *
     * @throws IllegalMoveException if no roll is due, or one of other dice
     */
    S roll(Dice dice);

    /** Returns a new list of every legal move; none unless a move is due. */
    List<M> legalMoves();

    /**
     * Returns why a move is illegal, in words fit for a player, or nothing if
     * it is legal.
     */
    Optional<String> refusal(M move);

    /**
     * Applies a move.
     *
     * @throws IllegalMoveException with the move's {@link #refusal}
     */
    S play(M move);

    /**
     * Reads a move as a player would type it. Whether it is legal is for
     * {@link #refusal} to say.
     *
     * @throws IllegalArgumentException if the text names no move here, such as
     *     a face not rolled or a number out of range
     */
    M parseMove(String text);

    /**
     * Writes a move the way {@link #parseMove} reads it.
     *
     * @throws IllegalStateException if no move is due
     */
    String notation(M move);
}
