package dev.dice.app.pad;

import dev.dice.core.Settings;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A pad as text. It holds the entries alone; reading works out the rest. */
public final class PadRecord {
    private static final int VERSION = 1;
    private static final String HEADER = "dice-pad";
    private static final String RULES = "rules";
    private static final String PLAYER = "player";
    private static final String TURN = "turn";
    private static final String JOIN = "join";
    private static final String LEAVE = "leave";
    private static final String END = "end";

    private final String text;
    private int at;
    private int number;

    /** The current line, trimmed; empty past the last. */
    private String line = "";

    private PadRecord(String text) {
        this.text = text;
        advance();
    }

    /** Tells a pad's record, whole or damaged, from any other text. */
    public static boolean isPad(String text) {
        return new PadRecord(text).starts(HEADER);
    }

    /** Returns a pad's record. Save it as UTF-8. */
    public static String write(Pad pad) {
        List<Pad> steps = pad.steps();
        StringBuilder text = new StringBuilder(HEADER + " " + VERSION + "\n"
                + RULES + " " + Preset.BASIC
                + Text.join("", SettingFields.write(pad.rules().settings(),
                        Preset.BASIC.settings()))
                + "\n");
        for (String name : steps.get(0).everyone()) {
            text.append(PLAYER + " \"").append(name).append("\"\n");
        }
        for (Pad step : steps.subList(1, steps.size())) {
            text.append(lastLines(step));
        }
        return text.append("\n" + END + "\n").toString();
    }

    /** Returns what a pad's last entry adds to its record. */
    static String lastLines(Pad pad) {
        Pad before = pad.previous();
        Entry entry = pad.last();
        boolean opensRound = before.previous() == null
                || before.previous().round() < before.round();
        return (opensRound ? "\n# Round " + before.round() + "\n" : "")
                + (entry.isTurn()
                        ? TURN + " \"" + before.everyone().get(before.due())
                                + "\" " + entry.word().replace(",", "")
                        : entry.word() + " \"" + entry.name() + "\"")
                + "\n";
    }

    /**
     * Reads a record.
     *
     * @throws IllegalArgumentException with the line and the reason, if it is
     * cut off, impossible or of a newer version
     */
    public static Pad read(String text) {
        PadRecord reader = new PadRecord(text);
        try {
            return reader.pad();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Line "
                    + Math.max(1, reader.number) + ": " + e.getMessage(), e);
        }
    }

    private Pad pad() {
        long version = Text.parseNumber(expect(HEADER));
        if (version != VERSION) {
            throw new IllegalArgumentException("This pad has version " + version
                    + ", and this release reads only " + VERSION
                    + (version > VERSION ? "; use a newer release." : "."));
        }
        advance();
        GreedRules rules = rules(new Fields(expect(RULES)));
        advance();
        List<String> names = new ArrayList<>();
        Pad pad;
        do {
            expect(PLAYER);
            names.add(name(false));
            pad = Pad.start(rules, names);
            advance();
        } while (starts(PLAYER));
        for (; !Text.key(line).equals(END); advance()) {
            pad = pad.with(entry(pad));
        }
        advance();
        if (!line.isEmpty()) {
            throw new IllegalArgumentException(
                    "Nothing may follow the line 'end'.");
        }
        return pad;
    }

    private static GreedRules rules(Fields fields) {
        Settings settings = SettingFields.take(fields,
                Preset.named(fields.name()).settings(), List.of());
        // A preset's rules are built already, which a long list is glad of.
        for (Preset preset : Preset.values()) {
            if (preset.settings().equals(settings)) {
                return preset.rules();
            }
        }
        return Preset.BASIC.rules().with(settings);
    }

    private Entry entry(Pad pad) {
        if (starts(JOIN) || starts(LEAVE)) {
            expect(firstWord());
            return starts(JOIN) ? Entry.join(name(false))
                    : Entry.leave(name(false));
        }
        expect(TURN);
        String due = pad.everyone().get(pad.due());
        if (pad.seatOf(name(true)) != pad.due()) {
            throw new IllegalArgumentException("It is " + due
                    + "'s turn here. To pass it, write: turn \"" + due
                    + "\" skip");
        }
        return Entry.turn(line.substring(line.lastIndexOf('"') + 1));
    }

    /** A name is all between the outer quotes, so nothing needs escaping. */
    private String name(boolean moreFollows) {
        int open = line.indexOf('"');
        int close = line.lastIndexOf('"');
        if (open == close
                || !Text.afterFirstWord(Text.plainSpaces(line)).startsWith("\"")
                || moreFollows == isBlank(line.substring(close + 1))) {
            throw new IllegalArgumentException("Write this line as in: "
                    + firstWord() + " \"Ada\"" + (moreFollows ? " 350" : ""));
        }
        return line.substring(open + 1, close);
    }

    /** Returns what follows a keyword. Only the line "end" may be the last. */
    private String expect(String keyword) {
        if (line.isEmpty() || at >= text.length()) {
            throw new IllegalArgumentException(
                    "The record is cut off: its last line should be 'end'.");
        } else if (!starts(keyword)) {
            throw new IllegalArgumentException("Expected '" + keyword
                    + "', not " + Text.quote(line) + ".");
        }
        return Text.afterFirstWord(Text.plainSpaces(line));
    }

    private boolean starts(String keyword) {
        return firstWord().equals(keyword);
    }

    private String firstWord() {
        return Text.firstWord(Text.plainSpaces(line));
    }

    private static boolean isBlank(String part) {
        return Text.key(part).isEmpty();
    }

    /** Passes over blank lines and comments. */
    private void advance() {
        do {
            int start = at;
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n'
                    && text.charAt(end) != '\r') {
                end++;
            }
            number += start < text.length() ? 1 : 0;
            at = Math.min(text.length(),
                    end + (text.startsWith("\r\n", end) ? 2 : 1));
            line = text.substring(start, end).trim();
            line = isBlank(line) || firstWord().startsWith("#") ? "" : line;
        } while (line.isEmpty() && at < text.length());
    }
}
