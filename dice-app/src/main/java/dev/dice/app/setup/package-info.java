/** The choices before a game, and how they are remembered. */
package dev.dice.app.setup;
