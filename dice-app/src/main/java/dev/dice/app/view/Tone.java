package dev.dice.app.view;

/** What a line is for, so that a front end can choose its colour. */
public enum Tone {
    /** Nothing special. */
    PLAIN,
    /** Points made safe, or a hint. */
    GOOD,
    /** Points lost, or a refusal. */
    BAD,
    /** Worth a second look: hot dice, a warning, a win. */
    NOTABLE
}
