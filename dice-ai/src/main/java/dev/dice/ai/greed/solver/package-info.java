/** Solves two-player Greed. Desktop only, and not API. */
package dev.dice.ai.greed.solver;
