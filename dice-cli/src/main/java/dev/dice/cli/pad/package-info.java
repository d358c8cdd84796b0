/** The score pad, by lines. */
package dev.dice.cli.pad;
