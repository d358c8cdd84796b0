/**
 * The mathematics of one Greed turn. Points are counted in units of 50. Runs
 * on a phone too. Not API.
 */
package dev.dice.ai.greed.model;
