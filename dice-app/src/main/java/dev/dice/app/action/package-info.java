/** What a front end can tell the controller. */
package dev.dice.app.action;
