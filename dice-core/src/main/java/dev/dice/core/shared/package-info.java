/** Code that the two games have in common. Not exported. */
package dev.dice.core.shared;
