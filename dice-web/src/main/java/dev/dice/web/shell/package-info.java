/**
 * What every page shares: the addresses that lead between them, and the notice
 * above them.
 */
package dev.dice.web.shell;
