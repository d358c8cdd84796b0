/** Solves A New Dice Game. Desktop only, and not API. */
package dev.dice.ai.newdice.solver;
