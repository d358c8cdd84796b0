/**
 * The page's elements, dice and files. Whatever is written to the page here is
 * text, never markup.
 */
package dev.dice.web.dom;
