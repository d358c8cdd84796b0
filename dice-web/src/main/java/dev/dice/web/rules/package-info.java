/** Presets and house rules: their sheets, the editor, links and files. */
package dev.dice.web.rules;
