/**
 * The models behind both front ends' screens: the set-up and the Greed table.
 * Not API: may change in any release.
 */
package dev.dice.ai.table;
