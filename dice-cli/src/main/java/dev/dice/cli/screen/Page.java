package dev.dice.cli.screen;

import java.util.List;
import java.util.function.Supplier;
import org.jline.utils.AttributedString;

/**
 * What one screen shows.
 *
 * @param title the top line
 * @param body the lines between, made anew for each window size
 * @param keys the bottom line
 */
record Page(String title, Supplier<List<AttributedString>> body, String keys) {
}
