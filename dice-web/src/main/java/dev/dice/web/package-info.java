/**
 * The browser app. It draws dice-app's views and supplies its I/O, and is
 * compiled to JavaScript by TeaVM.
 */
package dev.dice.web;
