/**
 * What a person does with a game, behind every front end. Nothing here does
 * I/O, starts a thread or reads a clock. Not a promised API.
 */
package dev.dice.app;
