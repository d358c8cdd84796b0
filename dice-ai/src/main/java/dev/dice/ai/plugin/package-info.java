/** Reports what goes wrong in other people's strategies. Not API. */
package dev.dice.ai.plugin;
