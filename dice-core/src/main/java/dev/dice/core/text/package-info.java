/** Reading and writing words, names and numbers. Not API. */
package dev.dice.core.text;
