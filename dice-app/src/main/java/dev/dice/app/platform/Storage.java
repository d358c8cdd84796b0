package dev.dice.app.platform;

import dev.dice.core.Rules;
import java.util.List;
import java.util.Optional;

/** Where the set-up and saved games are kept. */
public interface Storage {
    /** Returns the text that was last remembered, or an empty one. */
    String recallSetup();

    /**
     * Remembers the set-up if it can; a game matters more, so failing is no
     * error.
     */
    void rememberSetup(String text);

    /**
     * Returns the name under which the user keeps some house rules, whatever
     * their target.
     */
    Optional<String> ownName(Rules<?, ?> rules);

    /**
     * Returns the unfinished games, the one played last first. None is open
     * yet.
     */
    List<SaveSlot> unfinished();

    /**
     * Returns an open slot for a new game.
     *
     * @throws IllegalArgumentException if the place that the player chose
     * cannot be used
     */
    SaveSlot newSlot();

    /**
     * Tells whether there is room for only one small save, so that a new game
     * replaces the last and earlier turns are dropped.
     */
    boolean isSmall();
}
