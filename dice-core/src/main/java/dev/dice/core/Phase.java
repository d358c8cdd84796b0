package dev.dice.core;

/** What a game is waiting for. */
public enum Phase {
    /** The dice must be rolled. */
    ROLL,

    /** A player must choose a move. */
    MOVE,

    /** Nothing: somebody has won. */
    OVER
}
