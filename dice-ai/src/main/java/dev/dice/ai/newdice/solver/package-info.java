/** Solves and advises on A New Dice Game. Not on the phone, and not API. */
package dev.dice.ai.newdice.solver;
