/** The page on which a Kingdom Come player finds their best dice. */
package dev.dice.web.loadout;
