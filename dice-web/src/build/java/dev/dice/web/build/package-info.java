/** The tool that puts the script, the pages and the styles together. */
package dev.dice.web.build;
