/**
 * Greed, also called Farkle, Zilch and 10,000. Start from a
 * {@link dev.dice.core.greed.Preset}.
 */
package dev.dice.core.greed;
