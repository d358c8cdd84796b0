/**
 * The score pad: a game with real dice, of which only each turn's total is
 * known. Not on the phone.
 */
package dev.dice.app.pad;
