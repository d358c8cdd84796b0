package dev.dice.web.shell;

/** One screen of the app, whose markup is the section {@code page-NAME}. */
public interface Page {
    /**
     * Called when the page comes into view, and when its address changes.
     *
     * @param argument what follows the first slash of the address, as it stands
     * there; may be empty
     */
    void show(String argument);

    /** Called when the page goes out of view. */
    default void hide() {
    }

    /**
     * Takes a key, by its DOM name in lower case, that no field or dialog
     * wants. Returns whether it was used.
     */
    default boolean press(String key) {
        return false;
    }
}
