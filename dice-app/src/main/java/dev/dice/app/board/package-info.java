/**
 * What the table needs to know of a game. Each game's package implements
 * it.
 */
package dev.dice.app.board;
