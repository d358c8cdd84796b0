/**
 * A game being played: whose step is due, its pacing, the checks on a person's
 * move, and its end.
 */
package dev.dice.app.table;
