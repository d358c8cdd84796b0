/** Tells luck from skill in a recorded game. Desktop only. */
package dev.dice.ai.review;
