package dev.dice.app.view;

/**
 * Slow work that a page waits for.
 *
 * @param what its name, such as "Solving"; empty if there is none
 * @param percent the share done, or 0 if that is not known
 */
public record Waiting(String what, int percent) {
    /** Nothing is being waited for. */
    public static final Waiting NONE = new Waiting("", 0);

    /** Tells whether anything is. */
    public boolean isBusy() {
        return what.length() > 0;
    }
}
