/** What both games do alike with a step: check that it is due, and tell it. */
package dev.dice.core.steps;
