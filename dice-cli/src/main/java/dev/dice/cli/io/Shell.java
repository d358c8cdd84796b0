package dev.dice.cli.io;

import dev.dice.core.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads the words of a command as this system's shell does. */
public final class Shell {
    private Shell() {
    }

    /** Returns a path as one word. */
    public static String word(Path path) {
        return word(path.toString());
    }

    /** Returns a text as one word. */
    public static String word(String text) {
        return word(text, OperatingSystem.current());
    }

    static String word(String text, OperatingSystem system) {
        String name = Text.printable(text);
        if (system == OperatingSystem.WINDOWS) {
            // No name there holds a double quote. cmd.exe expands %NAME% even
            // in quotes, so each % is escaped outside them.
            return name.matches("[\\w./:\\\\-]+") ? name
                    : "\"" + name.replace("%", "\"^%\"") + "\"";
        }
        return name.matches("[\\w./:-]+") ? name
                : "'" + name.replace("'", "'\\''") + "'";
    }

    /**
     * Splits a command at spaces, but for those in quotes or, except on
     * Windows, after a backslash. Nothing is expanded.
     *
     * @throws IllegalArgumentException if a quote is not closed
     */
    public static List<String> split(String command) {
        return split(command, OperatingSystem.current());
    }

    static List<String> split(String command, OperatingSystem system) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        char quote = 0;
        for (int i = 0; i < command.length(); i++) {
            char c = command.charAt(i);
            if (quote == 0 && Character.isWhitespace(c)) {
                if (begun) {
                    words.add(word.toString());
                }
                word.setLength(0);
                begun = false;
                continue;
            }
            begun = true;
            if (c == '\\' && system != OperatingSystem.WINDOWS
                    && i + 1 < command.length()
                    && escapes(quote, command.charAt(i + 1))) {
                word.append(command.charAt(++i));
            } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            throw new IllegalArgumentException("The command "
                    + Text.quote(command) + " does not close its " + quote
                    + " quote.");
        } else if (begun) {
            words.add(word.toString());
        }
        return words;
    }

    private static boolean escapes(char quote, char next) {
        return quote == 0 || (quote == '"' && (next == '"' || next == '\\'));
    }
}
