/**
 * What both games share: dice, rules, states, players and the
 * {@link dev.dice.core.Moderator} that runs a game. Nothing here does I/O,
 * starts a thread or reads a clock.
 */
package dev.dice.core;
