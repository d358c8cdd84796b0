/**
 * Slow work in a browser: short pieces between frames, and solves in a
 * worker.
 */
package dev.dice.web.background;
