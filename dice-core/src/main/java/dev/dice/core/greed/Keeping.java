package dev.dice.core.greed;

import dev.dice.core.text.Text;

/** How free a player is in choosing the keep. */
public enum Keeping {
    /** Any dice that score. */
    ANY,

    /** The best keep and no other. */
    ALL;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
