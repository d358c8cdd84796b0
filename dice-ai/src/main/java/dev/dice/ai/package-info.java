/**
 * Advice for either game. {@code dev.dice.ai.solve.Solver} makes an
 * {@link dev.dice.ai.Advisor}.
 */
package dev.dice.ai;
