package dev.dice.cli.io;

import java.util.List;

/** Breaks prose into lines. */
public final class Wrap {
    private Wrap() {
    }

    /** Returns a paragraph's lines, broken at spaces where it has any. */
    public static List<String> lines(String paragraph, int width) {
        return dev.dice.app.layout.Wrap.lines(paragraph, width);
    }
}
