/** Solves either game for any house rules. Desktop only. */
package dev.dice.ai.solve;
