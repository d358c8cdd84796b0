/** A player's collection of loaded dice, and the words for it. */
package dev.dice.app.loadout;
