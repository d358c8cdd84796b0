/** Results laid out as text. */
package dev.dice.cli.report;
