package dev.dice.cli.screen;

import dev.dice.cli.screen.Key.Kind;
import dev.dice.core.text.Text;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/**
 * Turns what the terminal sends into keys. An escape sequence counts whole,
 * known or not, and a paste is never keys.
 */
final class Keyboard {
    /**
     * How long an escape sequence or a paste may stall before it counts as
     * ended.
     */
    private static final int STALL_MILLIS = 50;
    private static final int PASTE_STALL_MILLIS = 1000;

    /**
     * No finger is this quick, so characters so close together were sent as
     * one.
     */
    private static final int BURST_MILLIS = 12;
    private static final int MAX_KEPT = 4096;
    private static final String PASTE_START = "\033[200~";
    private static final String PASTE_END = "\033[201~";

    /**
     * The forms of ECMA-48, and those of the Linux console and rxvt; last, Alt
     * with a key.
     */
    private static final Pattern SEQUENCE =
            Pattern.compile("(?s)\033\033?(?:" + String.join("|", "\\[\\[.",
                    "\\[[0-?]*[ -#%-/]*[$@-~]", "O[0-?]*[@-~]",
                    "[\\]P_^].*?(?:\007|\033\\\\)", "[^\\[O\\]P_^\033]") + ")");

    /**
     * Text that arrives all at once with three letters that are no keys: a
     * paste from a terminal that does not mark them.
     */
    private static final Pattern PROSE = Pattern.compile(
            "(?is)(?:[^\033]*?[\\p{L}&&[^bfhnpqrtuy]]){3}[^\033]*");

    private static final Map<String, Kind> KINDS = Map.ofEntries(
            Map.entry("\033[A", Kind.UP), Map.entry("\033OA", Kind.UP),
            Map.entry("\033[Z", Kind.UP), Map.entry("\033[B", Kind.DOWN),
            Map.entry("\033OB", Kind.DOWN), Map.entry("\t", Kind.DOWN),
            Map.entry("\033[C", Kind.RIGHT), Map.entry("\033OC", Kind.RIGHT),
            Map.entry("\033[D", Kind.LEFT), Map.entry("\033OD", Kind.LEFT),
            Map.entry("\033[5~", Kind.PAGE_UP),
            Map.entry("\033[6~", Kind.PAGE_DOWN), Map.entry("\r", Kind.ENTER),
            Map.entry("\n", Kind.ENTER), Map.entry("\033OM", Kind.ENTER),
            Map.entry("\b", Kind.ERASE), Map.entry("\177", Kind.ERASE),
            Map.entry("\033", Kind.ESCAPE), Map.entry("\f", Kind.REDRAW),
            Map.entry("\032", Kind.SUSPEND), Map.entry("\003", Kind.QUIT),
            Map.entry("\004", Kind.QUIT));

    private final NonBlockingReader reader;
    private final StringBuilder unread = new StringBuilder();
    private boolean ended;

    Keyboard(NonBlockingReader reader) {
        this.reader = reader;
    }

    /**
     * Waits a while for a key.
     *
     * @param typing whether text is wanted, so that fast letters are no sign of
     * a paste
     */
    Key read(long millis, boolean typing) {
        if (unread.isEmpty()) {
            fill(millis);
            if (!typing && PROSE.matcher(unread).matches()) {
                return restOfBurst();
            }
        }
        if (unread.isEmpty()) {
            return Key.of(ended ? Kind.QUIT : Kind.NONE);
        }
        String sent = take(unread.charAt(0) == '\033' ? sequenceLength()
                : Character.charCount(unread.codePointAt(0)));
        if (sent.equals(PASTE_START)) {
            return paste();
        }
        Kind kind = KINDS.getOrDefault(sent,
                Text.isControl(sent.charAt(0)) ? Kind.OTHER : Kind.CHARACTER);
        return new Key(kind, kind == Kind.CHARACTER ? sent : "");
    }

    /**
     * Adds what comes within some milliseconds, and whatever follows it at
     * once.
     */
    private boolean fill(long millis) {
        int before = unread.length();
        try {
            int c = ended ? NonBlockingReader.EOF
                    : reader.read(Math.max(1, millis));
            // A steady stream must not hold back its first keys.
            long deadline = System.nanoTime()
                    + TimeUnit.MILLISECONDS.toNanos(STALL_MILLIS);
            while (c >= 0) {
                unread.append((char) c);
                c = System.nanoTime() < deadline
                        && unread.length() - before < MAX_KEPT
                                ? reader.read(BURST_MILLIS)
                                : NonBlockingReader.READ_EXPIRED;
            }
            ended = c == NonBlockingReader.EOF;
        } catch (IOException e) {
            ended = true;
        }
        return unread.length() > before;
    }

    private String take(int length) {
        String taken = unread.substring(0, length);
        unread.delete(0, length);
        return taken;
    }

    /** One that is never finished takes all that has come. */
    private int sequenceLength() {
        do {
            Matcher sequence = SEQUENCE.matcher(unread);
            if (sequence.lookingAt()) {
                return sequence.end();
            }
        } while (unread.length() < MAX_KEPT && fill(STALL_MILLIS));
        return unread.length();
    }

    private Key restOfBurst() {
        Key paste = new Key(Kind.PASTE, take(unread.length()));
        while (fill(STALL_MILLIS)) {
            unread.setLength(0);
        }
        return paste;
    }

    private Key paste() {
        while (unread.indexOf(PASTE_END) < 0 && fill(PASTE_STALL_MILLIS)) {
            if (unread.indexOf(PASTE_END) < 0
                    && unread.length() > 2 * MAX_KEPT) {
                unread.delete(MAX_KEPT, unread.length() - PASTE_END.length());
            }
        }
        int end = unread.indexOf(PASTE_END);
        return new Key(Kind.PASTE,
                take(end < 0 ? unread.length() : end + PASTE_END.length())
                        .replace(PASTE_END, ""));
    }
}
