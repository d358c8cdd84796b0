/** Solves two-player Greed. Not on the phone, and not API. */
package dev.dice.ai.greed.solver;
