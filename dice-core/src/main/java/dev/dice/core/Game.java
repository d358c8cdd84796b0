package dev.dice.core;

import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;

/**
 * The games that the engine plays. Each prints as its key, such as
 * {@code new-dice}.
 */
public enum Game {
    /** Greed, also called Farkle, Zilch and 10,000. */
    GREED("Greed"),

    /** A New Dice Game. */
    NEW_DICE("A New Dice Game");

    private final String title;

    Game(String title) {
        this.title = title;
    }

    /**
     * Finds a game by its key, in any letter case.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Game named(String key) {
        return Names.find("game", key, List.of(values()));
    }

    /** Returns the name that players know. */
    public String title() {
        return title;
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
