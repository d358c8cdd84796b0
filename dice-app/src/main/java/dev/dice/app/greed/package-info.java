/** Greed at the table: its dice, its questions and its warnings. */
package dev.dice.app.greed;
