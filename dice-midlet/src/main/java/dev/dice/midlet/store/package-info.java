/** What the phone keeps in its record store. */
package dev.dice.midlet.store;
