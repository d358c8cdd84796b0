/**
 * Maps each game to its solver and advisor. No threads, files or logging. Not
 * API.
 */
package dev.dice.ai.games;
