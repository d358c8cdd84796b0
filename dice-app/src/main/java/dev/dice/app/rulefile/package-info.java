/** What a rule file's keys and values mean. Not on the phone. */
package dev.dice.app.rulefile;
