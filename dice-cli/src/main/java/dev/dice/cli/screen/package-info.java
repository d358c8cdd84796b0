/** The full-screen game. */
package dev.dice.cli.screen;
