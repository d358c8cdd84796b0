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
        addLines(lines, paragraph, width);
        return lines;
    }

    private static void addLines(List<String> lines, String paragraph,
            int width) {
        int start = 0;
        while (start < paragraph.length()) {
            int end = Columns.endWithin(paragraph, start, width);
            int space = end == paragraph.length() ? end
                    : paragraph.lastIndexOf(' ', end);
            if (space > start) {
                end = space;
            }
            lines.add(withoutEndSpaces(paragraph.substring(start, end)));
            start = end;
            while (start < paragraph.length()
                    && paragraph.charAt(start) == ' ') {
                start++;
            }
        }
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
            if (Columns.of(withoutEndSpaces(line + phrase)) > width) {
                addLines(lines, line, width);
                line = "";
            }
            line += phrase;
        }
        addLines(lines, line, width);
        return lines;
    }

    private static String withoutEndSpaces(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(0, end);
    }
}
