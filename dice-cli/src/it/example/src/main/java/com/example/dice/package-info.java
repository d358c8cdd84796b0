/** An example of embedding the Dice engine and writing a strategy for it. */
package com.example.dice;
