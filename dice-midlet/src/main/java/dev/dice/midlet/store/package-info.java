/** What the phone keeps: its record store, and the solved table in the jar. */
package dev.dice.midlet.store;
