/** Bots: programs in any language that play over their standard streams. */
package dev.dice.cli.bot;
