package dev.dice.midlet.build;

/** A construct that the phone build cannot lower. */
final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unsupported(String where, String construct) {
        super(where.replace('/', '.') + " uses " + construct
                + ", which cannot run on a phone.");
    }
}
