/**
 * What bounds the computer players of A New Dice Game. Runs on a phone too.
 * Not API.
 */
package dev.dice.ai.newdice.strategy;
