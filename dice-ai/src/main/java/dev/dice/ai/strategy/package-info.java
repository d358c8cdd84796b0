/** What both games' computer players go by. Runs on a phone too. Not API. */
package dev.dice.ai.strategy;
