package dev.dice.core.settings;

import dev.dice.core.Setting;
import java.util.List;

/**
 * Settings that contradict each other. An editor can word it with their
 * labels.
 */
public final class SettingClash extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient List<Setting<?>> settings;
    private final String reason;

    /** Takes the reason as the end of a sentence, in words that name no key. */
    public SettingClash(Setting<?> one, Setting<?> other, String reason) {
        this(one + " and " + other + " do not go together: " + reason,
                List.of(new Setting<?>[] {one, other}), reason);
    }

    /** Takes any number of settings, and a message that names their keys. */
    public SettingClash(String message, List<? extends Setting<?>> settings,
            String reason) {
        super(message);
        this.settings = List.copyOf(settings);
        this.reason = reason;
    }

    /** Returns the settings at odds. */
    public List<Setting<?>> settings() {
        return settings;
    }

    /** Returns why. */
    public String reason() {
        return reason;
    }
}
