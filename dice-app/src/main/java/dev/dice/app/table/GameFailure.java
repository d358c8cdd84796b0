package dev.dice.app.table;

/** A game cannot go on, for a reason fit to show a player. */
public final class GameFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GameFailure(String reason) {
        super(reason);
    }
}
