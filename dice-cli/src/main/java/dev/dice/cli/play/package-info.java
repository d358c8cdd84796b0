/** Runs the controller in a terminal's process, and plays by lines. */
package dev.dice.cli.play;
