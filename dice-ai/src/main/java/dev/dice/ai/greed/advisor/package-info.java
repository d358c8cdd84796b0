/**
 * Greed's advisor, who is also its {@code expert}. Runs on a phone too. Not
 * API.
 */
package dev.dice.ai.greed.advisor;
