/** How a solver shares out its work, without naming a thread. Not API. */
package dev.dice.ai.parallel;
