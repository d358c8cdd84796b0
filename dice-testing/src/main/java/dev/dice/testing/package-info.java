/**
 * For property tests with jqwik: dice, rules and positions that shrink to
 * simple ones, and a check that a strategy moves legally.
 */
package dev.dice.testing;
