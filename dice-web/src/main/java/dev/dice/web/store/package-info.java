/** What the browser keeps between visits. */
package dev.dice.web.store;
