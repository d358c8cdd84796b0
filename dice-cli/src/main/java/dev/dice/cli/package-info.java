/** The command line's entry point. Nothing in this module is API. */
package dev.dice.cli;
