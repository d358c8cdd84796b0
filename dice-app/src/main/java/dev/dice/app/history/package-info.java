/** All saved games and pads, and what they say of each person. */
package dev.dice.app.history;
