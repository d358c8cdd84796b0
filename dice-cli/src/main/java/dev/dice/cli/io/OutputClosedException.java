package dev.dice.cli.io;

/** Nobody reads standard output any more, as after {@code dice play | head}. */
public final class OutputClosedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
