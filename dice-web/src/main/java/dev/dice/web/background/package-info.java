/**
 * Slow work in a browser: short pieces between frames, and long ones in a
 * worker.
 */
package dev.dice.web.background;
