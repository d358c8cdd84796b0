/**
 * Finds computer players by name, the built-in ones and plug-ins alike. Desktop
 * only.
 */
package dev.dice.ai.roster;
