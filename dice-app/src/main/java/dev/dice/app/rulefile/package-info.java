/** Reads and writes rule files. */
package dev.dice.app.rulefile;
