/** The one place in this module that maps a game to its parts. */
package dev.dice.app.games;
