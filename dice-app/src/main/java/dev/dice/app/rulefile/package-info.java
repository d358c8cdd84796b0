/** Reads and writes rule files. Not on the phone. */
package dev.dice.app.rulefile;
