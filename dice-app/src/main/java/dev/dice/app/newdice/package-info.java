/** A New Dice Game at the table: its rolls and its questions. */
package dev.dice.app.newdice;
