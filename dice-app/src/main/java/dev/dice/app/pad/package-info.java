/**
 * The score pad: a game with real dice, of which only each turn's total is
 * known.
 */
package dev.dice.app.pad;
