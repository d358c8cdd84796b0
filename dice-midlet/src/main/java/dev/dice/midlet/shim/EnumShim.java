package dev.dice.midlet.shim;

/** Stands in for {@code Enum}. */
public abstract class EnumShim {
    private final String name;
    private final int ordinal;

    /** Called by each constant. */
    protected EnumShim(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    /** Returns the constant's name. */
    public final String name() {
        return name;
    }

    /** Returns the constant's place. */
    public final int ordinal() {
        return ordinal;
    }

    @Override
    public String toString() {
        return name;
    }
}
