package dev.dice.ai.table;

import dev.dice.core.Game;
import dev.dice.core.Moderator;

/** What a screen should do next. */
public enum Cue {
    /** Let a person choose a move. */
    CHOOSE,

    /**
     * Wait for a person to start their turn, so that they can read the last
     * one.
     */
    FIRST_ROLL,

    /** Roll at once: a person has just asked to. */
    ROLL_ON,

    /** Pause, then take a step. */
    WATCH,

    /** Show the result. */
    OVER;

    /** Returns the cue for a game as it stands. */
    public static Cue of(Moderator<?, ?> game) {
        if (game.isOver()) {
            return OVER;
        }
        if (game.awaitsHuman()) {
            return CHOOSE;
        }
        if (!game.currentPlayer().isHuman()
                || game.state().rules().game() == Game.NEW_DICE) {
            return WATCH;
        }
        return game.state().isBetweenTurns() ? FIRST_ROLL : ROLL_ON;
    }
}
