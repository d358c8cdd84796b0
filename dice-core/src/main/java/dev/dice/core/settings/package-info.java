/** How a game defines its settings and holds their values. Not API. */
package dev.dice.core.settings;
