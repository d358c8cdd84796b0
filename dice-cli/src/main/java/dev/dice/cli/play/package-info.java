/** A game in progress, and playing it by lines. */
package dev.dice.cli.play;
