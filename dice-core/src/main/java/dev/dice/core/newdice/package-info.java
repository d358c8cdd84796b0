/**
 * A New Dice Game. Start from
 * {@link dev.dice.core.newdice.NewDiceRules#STANDARD}.
 */
package dev.dice.core.newdice;
