/** A handful of dice as one number, for speed. Not API. */
package dev.dice.core.packing;
