/**
 * The computer players of a full JVM, plug-ins among them. Not on the
 * phone.
 */
package dev.dice.app.roster;
