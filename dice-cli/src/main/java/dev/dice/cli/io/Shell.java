package dev.dice.cli.io;

import dev.dice.core.text.Text;
import java.nio.file.Path;

/** Writes parts of a command that can be pasted into this system's shell. */
public final class Shell {
    private Shell() {
    }

    /** Returns a path as one word. */
    public static String word(Path path) {
        return word(path.toString(), OperatingSystem.current());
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
}
