/**
 * The computer players of platforms that can solve a game.
 */
package dev.dice.app.solving;
