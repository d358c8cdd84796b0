/**
 * Estimates the games of Greed that are not solved. Runs on a phone too. Not
 * API.
 */
package dev.dice.ai.greed.estimate;
