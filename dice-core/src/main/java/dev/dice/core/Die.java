package dev.dice.core;

/**
 * A fair die whose faces run from 1 to its number of sides.
 *
 * @param sides two or more
 */
public record Die(int sides) {
    /** The ordinary die. */
    public static final Die SIX_SIDED = new Die(6);

    /** Refuses fewer than two sides. */
    public Die {
        if (sides < 2) {
            throw new IllegalArgumentException(
                    "A die has at least 2 sides, not " + sides + ".");
        }
    }

    /** Rolls the die and returns its face. */
    public int roll(Chance chance) {
        return checked(chance.below(sides) + 1);
    }

    int checked(long face) {
        if (face < 1 || face > sides) {
            throw new IllegalArgumentException("A " + this + " shows 1 to "
                    + sides + ", not " + face + ".");
        }
        return (int) face;
    }

    @Override
    public String toString() {
        return "d" + sides;
    }
}
