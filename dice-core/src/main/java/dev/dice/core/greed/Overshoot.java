package dev.dice.core.greed;

import dev.dice.core.text.Text;

/** What going past the target does. */
public enum Overshoot {
    /** It counts as reaching it. */
    ALLOW,

    /** A keep that would is illegal, so the target must be hit exactly. */
    BUST;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
