/** Whose step is due, as both games check it. Not API. */
package dev.dice.core.turnorder;
