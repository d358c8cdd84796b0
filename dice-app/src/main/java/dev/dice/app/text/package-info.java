/** Plain text: checking a file, and fitting words into lines and columns. */
package dev.dice.app.text;
