package dev.dice.core.settings;

import dev.dice.core.Setting;

/**
 * Two settings that contradict each other. An editor can word it with their
 * labels.
 */
public final class SettingClash extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient Setting<?> one;
    private final transient Setting<?> other;
    private final String reason;

    /** Takes the reason as the end of a sentence, in words that name no key. */
    public SettingClash(Setting<?> one, Setting<?> other, String reason) {
        super(one + " and " + other + " do not go together: " + reason);
        this.one = one;
        this.other = other;
        this.reason = reason;
    }

    /** Returns the setting that objects. */
    public Setting<?> one() {
        return one;
    }

    /** Returns the setting that it objects to. */
    public Setting<?> other() {
        return other;
    }

    /** Returns why. */
    public String reason() {
        return reason;
    }
}
