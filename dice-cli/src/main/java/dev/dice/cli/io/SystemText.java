package dev.dice.cli.io;

import dev.dice.core.text.Text;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Text that Java took from the system: arguments, variables and folder names.
 * It is decoded by the locale before the program starts, and what the locale
 * lacks is lost by then.
 */
public final class SystemText {
    private static final char LOST = '\ufffd';

    private SystemText() {
    }

    /**
     * Returns a text that arrived whole.
     *
     * @param what its source, such as "DICE_HOME"
     * @throws IllegalArgumentException naming the locale, if a character was
     * lost
     */
    public static String whole(String what, String text) {
        if (text.indexOf(LOST) >= 0) {
            throw new IllegalArgumentException(what + " "
                    + Text.quote(text.replace(LOST, '?'))
                    + " has characters that the locale's encoding, "
                    + System.getProperty("sun.jnu.encoding")
                    + ", cannot read. Use UTF-8 text in a UTF-8 locale, as "
                    + "with LC_ALL=C.UTF-8.");
        }
        return text;
    }

    /**
     * Returns the path that a user typed.
     *
     * @throws IllegalArgumentException if it would not lead to the file
     * meant
     */
    public static Path path(String typed) {
        if (typed.isEmpty()) {
            throw new IllegalArgumentException("A file needs a name.");
        }
        try {
            Path path = Path.of(typed);
            if (!path.isAbsolute()) {
                whole("The current folder", System.getProperty("user.dir"));
            }
            return path;
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException(Text.quote(typed)
                    + " cannot be a file's name on this system.", e);
        }
    }
}
