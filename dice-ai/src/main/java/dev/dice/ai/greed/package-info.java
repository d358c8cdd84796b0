/** Computer players, odds and advice for Greed. Runs on a phone too. */
package dev.dice.ai.greed;
