package dev.dice.midlet.view;

/** A key of the phone. */
public enum Key {
    /** 0. */
    ZERO,

    /** 1. */
    ONE,

    /** 2. */
    TWO,

    /** 3. */
    THREE,

    /** 4. */
    FOUR,

    /** 5. */
    FIVE,

    /** 6. */
    SIX,

    /** 7. */
    SEVEN,

    /** 8. */
    EIGHT,

    /** 9. */
    NINE,

    /** Up. */
    UP,

    /** Down. */
    DOWN,

    /** Left. */
    LEFT,

    /** Right. */
    RIGHT,

    /** Fire. */
    FIRE,

    /** The left soft key, or star. */
    ACTION,

    /** The right soft key, or hash. */
    MENU,

    /** Any other. */
    OTHER;

    /** Returns a digit's key. */
    static Key ofDigit(int digit) {
        return values()[digit];
    }

    /** Returns the key's digit, or -1. */
    @SuppressWarnings("EnumOrdinal") // the digits come first, in order
    public int digit() {
        return ordinal() <= NINE.ordinal() ? ordinal() : -1;
    }

    /** Returns 1 for right, -1 for left, otherwise 0. */
    public int across() {
        return this == RIGHT ? 1 : this == LEFT ? -1 : 0;
    }

    /** Returns 1 for down, -1 for up, otherwise 0. */
    public int down() {
        return this == DOWN ? 1 : this == UP ? -1 : 0;
    }

    /** Tells whether the key says yes. */
    public boolean confirms() {
        return this == FIRE || this == ACTION;
    }

    /**
     * Returns the key as a menu reads it, where 2, 4, 6, 8 and 5 are arrows and
     * fire.
     */
    public Key inMenu() {
        return switch (this) {
        case TWO -> UP;
        case EIGHT -> DOWN;
        case FOUR -> LEFT;
        case SIX -> RIGHT;
        case FIVE -> FIRE;
        default -> this;
        };
    }
}
