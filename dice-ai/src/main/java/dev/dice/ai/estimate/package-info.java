/**
 * The statistics behind both games' estimates. Runs on a phone too. Not
 * API.
 */
package dev.dice.ai.estimate;
