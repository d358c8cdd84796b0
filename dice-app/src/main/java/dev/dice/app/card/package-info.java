/** The strategy card as a page: its words and tables, and how it is made. */
package dev.dice.app.card;
