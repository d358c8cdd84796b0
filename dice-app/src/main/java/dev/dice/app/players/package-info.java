/** Who plays: the opponents on offer, their names, and their seats. */
package dev.dice.app.players;
