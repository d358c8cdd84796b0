/** Dice by how many of them are alike, for scoring patterns and their help. */
package dev.dice.core.shapes;
