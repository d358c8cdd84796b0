package dev.dice.core;

import java.util.List;

/**
 * A value for each of a game's settings. Immutable. Each value is checked as it
 * is set; whether they fit together is checked by {@link Rules#with(Settings)},
 * so their order never matters. Only this library implements it.
 */
public interface Settings {
    /** Returns the settings, in their standard order. */
    List<Setting<?>> list();

    /**
     * Finds a setting by its key, in any letter case and with hyphens or
     * underscores.
     *
     * @throws IllegalArgumentException naming the nearest key, if there is none
     */
    Setting<?> named(String key);

    /** Returns a setting's value. */
    <T> T get(Setting<T> setting);

    /**
     * Changes one setting.
     *
     * @throws IllegalArgumentException if the value is out of range
     */
    <T> Settings with(Setting<T> setting, T value);

    /**
     * Changes one setting, given as a person would type it.
     *
     * @throws IllegalArgumentException if the key or the value is wrong
     */
    Settings with(String key, String value);
}
