package dev.dice.core.record;

import dev.dice.core.text.Text;

/** Where a game's dice come from. */
public enum Rolls {
    /** From the seed. */
    SEEDED,

    /** Handed in: real dice that someone types, or a generator of your own. */
    TYPED;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
