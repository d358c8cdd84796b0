/** Help that is generated from the rules. */
package dev.dice.app.help;
