package dev.dice.cli.screen;

import java.io.IOError;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;

/** Turns the terminal's bytes into keys. */
final class Keyboard {
    /** How long Escape waits to see whether it starts an arrow key. */
    private static final int ESCAPE_MILLIS = 50;

    private final BindingReader reader;
    private final KeyMap<Key> keys = new KeyMap<>();

    Keyboard(Terminal terminal) {
        reader = new BindingReader(terminal.reader());
        keys.setAmbiguousTimeout(ESCAPE_MILLIS);
        keys.setNomatch(Key.of(Key.Kind.OTHER));
        keys.setUnicode(Key.of(Key.Kind.OTHER));
        for (char c = ' '; c <= '~'; c++) {
            keys.bind(new Key(Key.Kind.LETTER, Character.toLowerCase(c)),
                    String.valueOf(c));
        }
        // Delete, F5 and their like end in digits, which must not select dice.
        for (String number : "1 2 3 4 5 6 7 8 15 17 18 19 20 21 23 24"
                .split(" ", -1)) {
            bind(Key.Kind.OTHER, "\033[" + number + "~");
        }
        bind(Key.Kind.OTHER, "\033[H", "\033[F", "\033OH", "\033OF", "\033OP",
                "\033OQ", "\033OR", "\033OS");
        bind(Key.Kind.UP, "\033[A", "\033OA");
        bind(Key.Kind.DOWN, "\033[B", "\033OB", "\t");
        bind(Key.Kind.RIGHT, "\033[C", "\033OC");
        bind(Key.Kind.LEFT, "\033[D", "\033OD");
        bind(Key.Kind.ENTER, "\r", "\n");
        bind(Key.Kind.ERASE, "\b", KeyMap.del());
        bind(Key.Kind.ESCAPE, KeyMap.esc());
        keys.bind(new Key(Key.Kind.LETTER, 'q'), KeyMap.ctrl('D'));
    }

    private void bind(Key.Kind kind, String... sequences) {
        keys.bind(Key.of(kind), sequences);
    }

    /** Waits a while for a key. Quitting, and the end of input, throw. */
    Key read(long millis) {
        try {
            if (reader.peekCharacter(Math.max(1, millis))
                    == NonBlockingReader.READ_EXPIRED) {
                return Key.of(Key.Kind.NONE);
            }
            Key key = reader.readBinding(keys);
            if (key == null || key.is('q')) {
                throw new QuitException();
            }
            return key;
        } catch (IOError | EndOfFileException e) {
            throw new QuitException();
        }
    }
}
