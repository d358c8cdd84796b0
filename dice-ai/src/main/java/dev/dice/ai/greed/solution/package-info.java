/** Holds a solved game of Greed, in full or packed for the phone. Not API. */
package dev.dice.ai.greed.solution;
