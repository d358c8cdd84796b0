/** Advice for a game that is played elsewhere: at a table, or on a screen. */
package dev.dice.app.desk;
