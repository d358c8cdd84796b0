/**
 * The built-in players as services, registered the way a plug-in's are. Desktop
 * only, and not API.
 */
package dev.dice.ai.builtin;
