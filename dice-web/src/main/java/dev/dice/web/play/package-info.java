/**
 * Playing: the first page, the set-up, the table, the review and the saved
 * games.
 */
package dev.dice.web.play;
