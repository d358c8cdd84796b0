/**
 * The few library classes and methods that the engine uses and CLDC 1.1 lacks.
 * The phone build points references to {@code java.*.X} at {@code XShim}, and
 * missing static methods at {@code XStatics}.
 */
package dev.dice.midlet.shim;
