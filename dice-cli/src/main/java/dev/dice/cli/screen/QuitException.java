package dev.dice.cli.screen;

/** The player has asked to leave, from wherever they were. */
final class QuitException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
