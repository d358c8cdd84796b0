/** What the phone remembers between runs. */
package dev.dice.midlet.store;
