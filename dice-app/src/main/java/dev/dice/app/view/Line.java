package dev.dice.app.view;

import dev.dice.core.Announcement;

/** A sentence or two, and their tone. */
public record Line(Tone tone, String text) {
    /** Nothing to say. */
    public static final Line NONE = new Line(Tone.PLAIN, "");

    /** Returns an announcement in the tone of its kind. */
    public static Line of(Announcement said) {
        return new Line(switch (said.kind()) {
            case BUST, PENALTY -> Tone.BAD;
            case HOT_DICE, NEW_ROUND, FINAL_ROUND, WIN -> Tone.NOTABLE;
            case SCORE -> Tone.GOOD;
            default -> Tone.PLAIN;
        }, said.text());
    }
}
