/** The score pad's pages. */
package dev.dice.web.pad;
