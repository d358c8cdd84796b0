/** How Greed's simpler players choose. Runs on a phone too. Not API. */
package dev.dice.ai.greed.strategy;
