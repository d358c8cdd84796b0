/**
 * The phone's screens, which draw the controller's views and turn keys and
 * taps into its actions. All run under the {@link dev.dice.midlet.screen.App}'s
 * lock.
 */
package dev.dice.midlet.screen;
