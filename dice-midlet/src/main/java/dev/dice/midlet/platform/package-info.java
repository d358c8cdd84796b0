/**
 * What the controller needs of a phone: the record store, and threads for
 * timing and slow work.
 */
package dev.dice.midlet.platform;
