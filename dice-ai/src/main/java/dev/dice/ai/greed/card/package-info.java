/**
 * The strategy card: its few numbers, the player who follows them, and how
 * they are fitted to a rule set and graded.
 */
package dev.dice.ai.greed.card;
