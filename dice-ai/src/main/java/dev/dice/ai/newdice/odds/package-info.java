/** Exact odds for A New Dice Game. Desktop only. */
package dev.dice.ai.newdice.odds;
