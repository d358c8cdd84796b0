/** Saved games on disk. */
package dev.dice.cli.save;
