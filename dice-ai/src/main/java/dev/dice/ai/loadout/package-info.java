/** Finds the best dice to bring, among those that a player owns. */
package dev.dice.ai.loadout;
