/** Computer players for A New Dice Game. Runs on a phone too. */
package dev.dice.ai.newdice;
