/** Every choice in one position, ranked and put into words. */
package dev.dice.app.ranking;
