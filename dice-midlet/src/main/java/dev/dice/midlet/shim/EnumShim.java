package dev.dice.midlet.shim;

/** Stands in for {@code Enum}. */
public abstract class EnumShim {
    private String name;
    private int ordinal;

    /** Called by a class that the build folds several enums into. */
    protected EnumShim() {
    }

    /** Called by each constant. */
    protected EnumShim(String name, int ordinal) {
        this();
        construct(name, ordinal);
    }

    /** Does the constructor's work for a folded enum. */
    protected final void construct(String constant, int place) {
        name = constant;
        ordinal = place;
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
