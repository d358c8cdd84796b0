/**
 * The phone's screens. All of them run under the
 * {@link dev.dice.midlet.screen.App}'s lock.
 */
package dev.dice.midlet.screen;
