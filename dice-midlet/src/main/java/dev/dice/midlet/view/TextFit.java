package dev.dice.midlet.view;

import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Font;

/** Fits text into a width in pixels. */
final class TextFit {
    private TextFit() {
    }

    /** Breaks at spaces, and inside a word only if it is wider than a line. */
    static List<String> wrap(Font font, String text, int width) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = text.length();
            while (end > start + 1
                    && font.substringWidth(text, start, end - start) > width) {
                int space = text.lastIndexOf(' ', end - 1);
                end = space > start ? space : end - 1;
            }
            lines.add(text.substring(start, end));
            start = end < text.length() && text.charAt(end) == ' ' ? end + 1
                    : end;
        }
        return lines;
    }

    /**
     * Keeps a final number, which is all that tells "Clever 2" from "Clever
     * 3".
     */
    static String abbreviate(Font font, String text, int width) {
        if (font.stringWidth(text) <= width) {
            return text;
        }
        int last = text.length() - 1;
        boolean numbered = last > 1 && text.charAt(last - 1) == ' '
                && Character.isDigit(text.charAt(last));
        String ending = numbered ? "." + text.charAt(last) : ".";
        for (int end = last - 1; end > 0; end--) {
            if (font.substringWidth(text, 0, end) + font.stringWidth(ending)
                    <= width) {
                return text.substring(0, end) + ending;
            }
        }
        return "";
    }
}
