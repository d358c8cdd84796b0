package dev.dice.app.platform;

/**
 * A request for a two-player game's solved table. It is plain data, as a
 * browser's worker shares no memory.
 *
 * @param position the game's first position as text, which names its rules
 * @param cachedOnly whether to give up if the table is not stored already
 */
public record SolveRequest(String position, boolean cachedOnly) {
}
