/**
 * A person's own rules: editing them, keeping them under a name, and sharing
 * them as a link.
 */
package dev.dice.app.houserules;
