package dev.dice.core.settings;

/** What a setting is about. An editor groups settings by it, in this order. */
public enum Topic {
    /** The game as a whole. */
    GAME,

    /** What rolls are worth. */
    SCORING,

    /** What may be kept and banked in a turn. */
    TURNS,

    /** The dice that the players bring. */
    DICE
}
