/**
 * What a front end supplies: a clock, storage, a way to work in the
 * background, and the computer players that it can run.
 */
package dev.dice.app.platform;
