/** Advice for a game on a real table. */
package dev.dice.web.advice;
