package dev.dice.app.board;

import dev.dice.app.view.BoardView;
import dev.dice.app.view.GameLength;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import java.util.List;
import java.util.Optional;

/**
 * What differs between the games, for a person who plays them.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface GameParts<S extends GameState<S, M>, M> {
    /** Returns a board for a game that stands between turns. */
    Board<S, M> board(S start);

    /** Returns the name that players know some rules by. */
    String name(Rules<S, M> rules);

    /** Returns how few may play. */
    int minPlayers(Rules<S, M> rules);

    /** Returns when the game ends, and how near that is. */
    GameLength length(S state);

    /**
     * Returns the measure for a player who has nobody to beat, if the game has
     * one. This is slow work.
     */
    Optional<Measure<S, M>> soloMeasure(Rules<S, M> rules);

    /** Returns a turn about to be rolled, once any offer has been answered. */
    S afterAnswer(S state, boolean takesOver);

    /** Returns how far the set-up's arrows move the winning score. */
    int targetStep();

    /**
     * Tells whether a roll is its player's own act, so that a screen waits for
     * a person's first and makes their others at once.
     */
    boolean playersRoll();

    /** Returns the question for the move that is due. */
    String moveQuestion(S state);

    /** Returns the dice that are due, such as "5 dice". */
    String diceDue(S state);

    /** Reads a typed move, which may yet be illegal. */
    M readMove(S state, String typed);

    /** Tells whether a text names a bust, in place of its faces. */
    boolean callsBust(String typed);

    /** Reads a roll of real dice. */
    Dice readRoll(S state, String typed);

    /**
     * Returns what the current turn must mind, such as the total to beat;
     * mostly an empty text.
     */
    String goal(S state);

    /**
     * Says so if a legal move loses the game or throws a win away, and another
     * need not.
     */
    Optional<String> certainLoss(S state, M move);

    /** Says so if a legal move leaves points on the table for no gain. */
    Optional<String> pointsLeft(S state, M move);

    /** Writes a move, such as "keep 1 5 and roll 4 dice". */
    String describe(S state, M move);

    /**
     * Returns the roll on the table as a move would leave it; no dice in a
     * game that keeps none.
     */
    List<BoardView.TableDie> diceAfter(S state, M move);

    /**
     * Returns the chance of a bust on the roll after a move, or -1 if no such
     * roll follows.
     */
    double bustChance(S state, M move);

    /**
     * Returns the chance of a bust on the roll that is due, or -1 in a game
     * that has none.
     */
    double bustChance(S state);
}
