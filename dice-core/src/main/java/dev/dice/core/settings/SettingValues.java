package dev.dice.core.settings;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A game's settings and their values. */
public final class SettingValues implements Settings {
    /** No settings at all, from which a game defines its own. */
    public static final SettingValues NONE =
            new SettingValues(List.of(), List.of(), List.of());

    private final List<Setting<?>> keys;

    /** Each as the setting in the same place has parsed it. */
    private final List<Object> values;

    /** The defaults of the settings added after 1.0.0, which come last. */
    private final List<Object> laterDefaults;

    private SettingValues(List<Setting<?>> keys, List<Object> values,
            List<Object> laterDefaults) {
        this.keys = List.copyOf(keys);
        this.values = List.copyOf(values);
        this.laterDefaults = List.copyOf(laterDefaults);
    }

    /** Adds one of the settings of 1.0.0, with its standard value. */
    public <T> SettingValues define(Setting<T> setting, T value) {
        if (!laterDefaults.isEmpty()) {
            throw new IllegalStateException("Later settings come last.");
        }
        return new SettingValues(plus(keys, setting), plus(values, value),
                laterDefaults);
    }

    /**
     * Adds any other setting. Its default must play as 1.0.0 did, for that is
     * how a record without it is read.
     */
    public <T> SettingValues defineLater(Setting<T> setting, T value) {
        return new SettingValues(plus(keys, setting), plus(values, value),
                plus(laterDefaults, value));
    }

    private static <T> List<T> plus(List<T> items, T item) {
        List<T> more = new ArrayList<>(items);
        more.add(item);
        return more;
    }

    /** Tells whether a setting was added after 1.0.0. */
    public boolean isLater(Setting<?> setting) {
        return laterIndex(setting) >= 0;
    }

    /** Tells whether such a setting has its default. */
    public boolean isDefault(Setting<?> later) {
        return get(later).equals(laterDefaults.get(laterIndex(later)));
    }

    private int laterIndex(Setting<?> setting) {
        return indexOf(setting) - (keys.size() - laterDefaults.size());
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
    @SuppressWarnings("unchecked") // a setting parses to its own type
    public <T> T get(Setting<T> setting) {
        return (T) values.get(indexOf(setting));
    }

    @Override
    public <T> Settings with(Setting<T> setting, T value) {
        return withParsed(setting, value.toString());
    }

    @Override
    public Settings with(String key, String value) {
        return withParsed(named(key), value);
    }

    private Settings withParsed(Setting<?> setting, String value) {
        List<Object> changed = new ArrayList<>(values);
        changed.set(indexOf(setting), setting.parse(value));
        return new SettingValues(keys, changed, laterDefaults);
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
        // An enum's own hash would differ from run to run.
        return toString().hashCode();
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
