/**
 * The computer players of platforms that can solve a game. Not on the
 * phone.
 */
package dev.dice.app.solving;
