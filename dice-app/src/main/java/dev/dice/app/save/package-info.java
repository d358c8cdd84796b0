/** When and how a game is saved, and which saved game is offered. */
package dev.dice.app.save;
