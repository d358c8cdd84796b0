package dev.dice.core.record;

import dev.dice.core.internal.Text;

/** Where a game's dice come from. */
public enum Rolls {
    /** From the seed. */
    SEEDED,

    /** From real dice, typed in. */
    TYPED;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
