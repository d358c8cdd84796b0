/** Keys, taps, colours and drawing, with no knowledge of the screens. */
package dev.dice.midlet.view;
