/**
 * What the controller gives a front end to draw: plain values that say what is
 * on the table and what may be done next.
 */
package dev.dice.app.view;
