package dev.dice.cli.io;

import dev.dice.core.text.Text;
import java.nio.file.Path;

/** Writes parts of a command that can be pasted into a shell. */
public final class Shell {
    private Shell() {
    }

    /** Returns a path as one word. */
    public static String word(Path path) {
        String name = Text.printable(path.toString());
        return name.matches("[\\w./:-]+") ? name
                : "'" + name.replace("'", "'\\''") + "'";
    }
}
