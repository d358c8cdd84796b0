/**
 * The commands and their options. Each reads its arguments, asks the engine,
 * and prints.
 */
package dev.dice.cli.command;
