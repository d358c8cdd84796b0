/** Threads and files. Desktop only, and not API. */
package dev.dice.ai.work;
