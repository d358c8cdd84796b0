/** Fits text into columns of equal width. */
package dev.dice.app.layout;
