package dev.dice.core;

import dev.dice.core.internal.Names;
import dev.dice.core.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A value for each of a game's settings. Immutable. Each value is checked as it
 * is set; whether they fit together is checked by {@link Rules#with(Settings)},
 * so their order never matters.
 */
public final class Settings {
    /** No settings at all, from which a game defines its own. */
    public static final Settings NONE = new Settings(List.of(), List.of());

    private final List<Setting<?>> keys;
    private final List<String> values;

    private Settings(List<Setting<?>> keys, List<String> values) {
        this.keys = List.copyOf(keys);
        this.values = List.copyOf(values);
    }

    /**
     * Adds a setting with its standard value. Only a game's own rules need
     * this.
     */
    public <T> Settings define(Setting<T> setting, T value) {
        List<Setting<?>> moreKeys = new ArrayList<>(keys);
        List<String> moreValues = new ArrayList<>(values);
        moreKeys.add(setting);
        moreValues.add("");
        return new Settings(moreKeys, moreValues).with(setting, value);
    }

    /** Returns the settings, in their standard order. */
    public List<Setting<?>> list() {
        return keys;
    }

    /**
     * Finds a setting by its key, in any letter case and with hyphens or
     * underscores.
     *
     * @throws IllegalArgumentException naming the nearest key, if there is none
     */
    public Setting<?> named(String key) {
        return Names.find("setting", key, keys);
    }

    /** Returns a setting's value. */
    public <T> T get(Setting<T> setting) {
        return setting.parse(values.get(indexOf(setting)));
    }

    /**
     * Changes one setting.
     *
     * @throws IllegalArgumentException if the value is out of range
     */
    public <T> Settings with(Setting<T> setting, T value) {
        return with(keys.get(indexOf(setting)).key(), value.toString());
    }

    /**
     * Changes one setting, given as a person would type it.
     *
     * @throws IllegalArgumentException if the key or the value is wrong
     */
    public Settings with(String key, String value) {
        Setting<?> setting = named(key);
        List<String> changed = new ArrayList<>(values);
        changed.set(indexOf(setting), setting.parse(value).toString());
        return new Settings(keys, changed);
    }

    private int indexOf(Setting<?> setting) {
        int index = keys.indexOf(setting);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "That " + setting + " setting belongs to another game.");
        }
        return index;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Settings that && keys.equals(that.keys)
                && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Returns every setting as {@code key=value}, parted by spaces. */
    @Override
    public String toString() {
        List<String> pairs = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            pairs.add(keys.get(i) + "=" + values.get(i));
        }
        return Text.join(" ", pairs);
    }
}
