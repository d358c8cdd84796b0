/** The phone game's life cycle and canvas. Nothing in this module is API. */
package dev.dice.midlet;
