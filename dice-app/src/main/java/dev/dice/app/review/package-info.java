/** A game's review in words. */
package dev.dice.app.review;
