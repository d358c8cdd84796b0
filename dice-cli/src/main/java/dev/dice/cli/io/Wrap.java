package dev.dice.cli.io;

import java.util.List;
import java.util.regex.Pattern;

/** Breaks prose into lines. */
public final class Wrap {
    private Wrap() {
    }

    /** Returns a paragraph's lines, broken at spaces where it has any. */
    public static List<String> lines(String paragraph, int width) {
        return Pattern
                .compile("(.{1," + width + "})(?: +|$)|(.{" + width + "})")
                .matcher(paragraph).results()
                .map(line -> line.group().stripTrailing()).toList();
    }
}
