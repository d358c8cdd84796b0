/**
 * What the terminal and the phone, or the two games' players, have in common.
 * Not API: may change in any release.
 */
package dev.dice.ai.internal;
