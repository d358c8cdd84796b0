/** A game's review in words. Not on the phone. */
package dev.dice.app.review;
