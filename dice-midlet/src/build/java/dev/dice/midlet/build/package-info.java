/**
 * Turns the Java 17 classes into a jar that a CLDC 1.1 phone runs. Runs during
 * the build and is not shipped.
 */
package dev.dice.midlet.build;
