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
    public static final SettingValues NONE = new SettingValues(List.of(),
            List.of(), new Definition(List.of(), 0, null));

    /** Those defined, and then the family's members that are set. */
    private final List<Setting<?>> keys;

    /** Each as the setting in the same place has parsed it. */
    private final List<Object> values;
    private final Definition definition;

    /**
     * What all settings of one game share: the standard values, how many of
     * the settings 1.0.0 had, and a family or null.
     */
    private record Definition(List<Object> standards, int released,
            SettingFamily family) {
    }

    private SettingValues(List<Setting<?>> keys, List<Object> values,
            Definition definition) {
        this.keys = List.copyOf(keys);
        this.values = List.copyOf(values);
        this.definition = definition;
    }

    /** Adds one of the settings of 1.0.0, with its standard value. */
    public <T> SettingValues define(Setting<T> setting, T value) {
        if (definition.released < keys.size()) {
            throw new IllegalStateException("Later settings come last.");
        }
        return defined(setting, value, keys.size() + 1);
    }

    /**
     * Adds any other setting. Its default must play as 1.0.0 did, for that is
     * how a record without it is read.
     */
    public <T> SettingValues defineLater(Setting<T> setting, T value) {
        return defined(setting, value, definition.released);
    }

    private SettingValues defined(Setting<?> setting, Object value,
            int released) {
        List<Object> standards = spliced(values, values.size(), 0, value);
        return new SettingValues(spliced(keys, keys.size(), 0, setting),
                standards, new Definition(standards, released, null));
    }

    /** Ends the definitions with a family of later settings. */
    public SettingValues defineFamily(SettingFamily family) {
        return new SettingValues(keys, values,
                new Definition(values, definition.released, family));
    }

    /** Replaces so many items by one, or by none if that is null. */
    private static <T> List<T> spliced(List<T> items, int at, int dropped,
            T added) {
        List<T> result = new ArrayList<>();
        for (int i = 0; i <= items.size(); i++) {
            if (i == at && added != null) {
                result.add(added);
            }
            if (i < items.size() && (i < at || i >= at + dropped)) {
                result.add(items.get(i));
            }
        }
        return result;
    }

    /**
     * Returns the settings that say something: those of 1.0.0, and the later
     * ones that are not at their default.
     */
    public List<Setting<?>> inUse() {
        List<Setting<?>> used = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            if (i < definition.released || i >= definition.standards.size()
                    || !values.get(i).equals(definition.standards.get(i))) {
                used.add(keys.get(i));
            }
        }
        return used;
    }

    /** Tells whether 1.0.0 would refuse one of the keys or values in use. */
    public boolean usesLater() {
        for (int i = 0; i < definition.released; i++) {
            if (keys.get(i) instanceof TextSetting<?> setting
                    && setting.isLater(values.get(i))) {
                return true;
            }
        }
        return inUse().size() > definition.released;
    }

    /** Returns the family's member that a key names, set or not, or null. */
    public Setting<?> member(String key) {
        return definition.family == null ? null : definition.family.member(key);
    }

    @Override
    public List<Setting<?>> list() {
        return keys;
    }

    @Override
    public Setting<?> named(String key) {
        Setting<?> member = member(key);
        return member == null ? Names.find("setting", key, defined()) : member;
    }

    private List<Setting<?>> defined() {
        return spliced(keys, definition.standards.size(), keys.size(), null);
    }

    @Override
    @SuppressWarnings("unchecked") // a setting parses to its own type
    public <T> T get(Setting<T> setting) {
        int index = indexOf(setting);
        return (T) (index < 0 ? definition.family.unset() : values.get(index));
    }

    @Override
    public <T> Settings with(Setting<T> setting, T value) {
        return withParsed(setting, value.toString());
    }

    @Override
    public Settings with(String key, String value) {
        return withParsed(named(key), value);
    }

    private Settings withParsed(Setting<?> setting, String text) {
        int index = indexOf(setting);
        Object value = setting.parse(text);
        int at = definition.standards.size();
        if (index >= 0 && index < at) {
            return new SettingValues(keys, spliced(values, index, 1, value),
                    definition);
        }
        while (at < keys.size() && definition.family
                .precedes(keys.get(at).key(), setting.key())) {
            at++;
        }
        boolean unsets = value.equals(definition.family.unset());
        int dropped = index < 0 ? 0 : 1;
        List<Setting<?>> changed =
                spliced(keys, at, dropped, unsets ? null : setting);
        definition.family
                .checkCount(changed.size() - definition.standards.size());
        return new SettingValues(changed,
                spliced(values, at, dropped, unsets ? null : value),
                definition);
    }

    /** Returns -1 for a member of the family that is not set. */
    private int indexOf(Setting<?> setting) {
        int index = keys.indexOf(setting);
        if (index < 0 && !setting.equals(member(setting.key()))) {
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

    /** Returns each setting in use as {@code key=value}, parted by spaces. */
    @Override
    public String toString() {
        List<String> pairs = new ArrayList<>();
        for (Setting<?> setting : inUse()) {
            pairs.add(setting + "=" + get(setting));
        }
        return Text.join(" ", pairs);
    }
}
