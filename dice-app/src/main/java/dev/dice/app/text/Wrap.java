package dev.dice.app.text;

import java.util.ArrayList;
import java.util.List;

/** Breaks prose into lines. */
public final class Wrap {
    private Wrap() {
    }

    /** Returns a paragraph's lines, broken at spaces where it has any. */
    public static List<String> lines(String paragraph, int width) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < paragraph.length()) {
            int end = Columns.endWithin(paragraph, start, width);
            int space = end == paragraph.length() ? end
                    : paragraph.lastIndexOf(' ', end);
            if (space > start) {
                end = space;
            }
            lines.add(paragraph.substring(start, end).stripTrailing());
            start = end;
            while (start < paragraph.length()
                    && paragraph.charAt(start) == ' ') {
                start++;
            }
        }
        return lines;
    }

    /**
     * Joins phrases with a separator, and breaks lines between them unless one
     * is too long by itself.
     */
    public static List<String> phrases(List<String> phrases, String separator,
            int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (int i = 0; i < phrases.size(); i++) {
            String phrase =
                    phrases.get(i) + (i + 1 < phrases.size() ? separator : "");
            if (Columns.of((line + phrase).stripTrailing()) > width) {
                lines.addAll(lines(line, width));
                line = "";
            }
            line += phrase;
        }
        lines.addAll(lines(line, width));
        return lines;
    }
}
