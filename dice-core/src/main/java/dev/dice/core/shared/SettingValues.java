package dev.dice.core.shared;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.internal.Names;
import dev.dice.core.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** A game's settings and their values. */
public final class SettingValues implements Settings {
    /** No settings at all, from which a game defines its own. */
    public static final SettingValues NONE =
            new SettingValues(List.of(), List.of());

    private final List<Setting<?>> keys;
    private final List<String> values;

    private SettingValues(List<Setting<?>> keys, List<String> values) {
        this.keys = List.copyOf(keys);
        this.values = List.copyOf(values);
    }

    /** Adds a setting with its standard value. */
    public <T> SettingValues define(Setting<T> setting, T value) {
        List<Setting<?>> moreKeys = new ArrayList<>(keys);
        List<String> moreValues = new ArrayList<>(values);
        moreKeys.add(setting);
        moreValues.add("");
        return new SettingValues(moreKeys, moreValues).with(setting, value);
    }

    @Override
    public List<Setting<?>> list() {
        return keys;
    }

    @Override
    public Setting<?> named(String key) {
        return Names.find("setting", key, keys);
    }

    @Override
    public <T> T get(Setting<T> setting) {
        return setting.parse(values.get(indexOf(setting)));
    }

    @Override
    public <T> SettingValues with(Setting<T> setting, T value) {
        return with(keys.get(indexOf(setting)).key(), value.toString());
    }

    @Override
    public SettingValues with(String key, String value) {
        Setting<?> setting = named(key);
        List<String> changed = new ArrayList<>(values);
        changed.set(indexOf(setting), setting.parse(value).toString());
        return new SettingValues(keys, changed);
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
        return other instanceof SettingValues that && keys.equals(that.keys)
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
