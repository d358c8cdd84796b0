/**
 * States as plain maps and lists, for JSON libraries and for bots. Not on the
 * phone.
 */
package dev.dice.core.plain;
