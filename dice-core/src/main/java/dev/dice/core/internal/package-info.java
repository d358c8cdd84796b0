/**
 * Helpers shared by the project's own modules. Not API: may change in any
 * release.
 */
package dev.dice.core.internal;
