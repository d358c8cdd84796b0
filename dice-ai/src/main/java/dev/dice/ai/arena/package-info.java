/** Tournaments between strategies. Desktop only. */
package dev.dice.ai.arena;
