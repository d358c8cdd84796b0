package dev.dice.app.desk;

import dev.dice.core.GameState;

/**
 * How the desk names the players. What they did is told in the past tense,
 * which suits "you" and the others alike.
 */
public final class DeskWords {

    /** The seat of the person who asks for advice. */
    static final int USER = 0;

    private DeskWords() {
    }

    /** Names the player in a seat. */
    public static String name(int players, int seat) {
        return seat == USER ? "You"
                : players == 2 ? "Opponent" : "Player " + (seat + 1);
    }

    /** Names whoever plays next, at the start of a sentence. */
    static String mover(GameState<?, ?> state) {
        return name(state.players(), state.seat());
    }

    /** Names them within a sentence. */
    static String whom(GameState<?, ?> state) {
        return state.seat() == USER ? "you"
                : state.players() == 2 ? "your opponent" : mover(state);
    }

    /** Returns "Your", or another player's name with its apostrophe. */
    static String whose(GameState<?, ?> state) {
        return state.seat() == USER ? "Your" : mover(state) + "'s";
    }
}
