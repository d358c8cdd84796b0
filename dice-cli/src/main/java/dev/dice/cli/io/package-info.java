/** Standard streams, text files and output formats. */
package dev.dice.cli.io;
