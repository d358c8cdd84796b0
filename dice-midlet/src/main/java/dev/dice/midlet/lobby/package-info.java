/**
 * Who plays on the phone, and how their games start. Nothing here calls MIDP.
 */
package dev.dice.midlet.lobby;
