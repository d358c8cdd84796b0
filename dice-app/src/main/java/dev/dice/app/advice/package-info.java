/**
 * Hints and the tutor: where their advisor comes from, when the tutor objects,
 * and the words of both.
 */
package dev.dice.app.advice;
