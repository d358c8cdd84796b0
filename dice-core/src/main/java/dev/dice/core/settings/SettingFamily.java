package dev.dice.core.settings;

import dev.dice.core.Setting;

/**
 * Settings too many to list, of which a game's settings hold only those that
 * are set.
 */
public interface SettingFamily {
    /**
     * Returns the member that a key names, or null if the key is no member's.
     *
     * @throws IllegalArgumentException if it is a member's key gone wrong
     */
    Setting<?> member(String key);

    /** Returns the value of a member that is not set. */
    Object unset();

    /** Tells whether one member's key is listed before another's. */
    boolean precedes(String key, String other);

    /** Refuses so many members, if they are too many. */
    void checkCount(int members);
}
