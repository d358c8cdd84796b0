/** The strategy card, on the screen and on paper. */
package dev.dice.web.card;
