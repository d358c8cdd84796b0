package dev.dice.app.pad;

import dev.dice.core.Settings;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Lines;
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

    private final Lines lines;

    private PadRecord(String text) {
        lines = new Lines(text);
    }

    /** Tells a pad's record, whole or damaged, from any other text. */
    public static boolean isPad(String text) {
        Lines first = new Lines(text);
        try {
            return first.advance() && first.starts(HEADER);
        } catch (IllegalArgumentException tooLong) {
            return false;
        }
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
        return text.append("\n" + Lines.END + "\n").toString();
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
            throw new IllegalArgumentException(
                    "Line " + reader.lines.number() + ": " + e.getMessage(), e);
        }
    }

    private Pad pad() {
        lines.advance();
        lines.checkWhole();
        long version = Text.parseNumber(lines.expect(HEADER));
        if (version != VERSION) {
            throw new IllegalArgumentException("This pad has version " + version
                    + ", and this release reads only " + VERSION
                    + (version > VERSION ? "; use a newer release." : "."));
        }
        lines.advance();
        GreedRules rules = rules(new Fields(lines.expect(RULES)));
        lines.advance();
        List<String> names = new ArrayList<>();
        Pad pad;
        do {
            lines.expect(PLAYER);
            names.add(name(false));
            pad = Pad.start(rules, names);
            lines.advance();
        } while (lines.starts(PLAYER));
        for (; !lines.isEnd(); lines.advance()) {
            pad = pad.with(entry(pad));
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
        if (lines.starts(JOIN) || lines.starts(LEAVE)) {
            return lines.starts(JOIN) ? Entry.join(name(false))
                    : Entry.leave(name(false));
        }
        lines.expect(TURN);
        String due = pad.everyone().get(pad.due());
        if (pad.seatOf(name(true)) != pad.due()) {
            throw new IllegalArgumentException("It is " + due
                    + "'s turn here. To pass it, write: turn \"" + due
                    + "\" skip");
        }
        String line = lines.current();
        return Entry.turn(line.substring(line.lastIndexOf('"') + 1));
    }

    /** A name is all between the outer quotes, so nothing needs escaping. */
    private String name(boolean moreFollows) {
        String line = lines.current();
        int open = line.indexOf('"');
        int close = line.lastIndexOf('"');
        if (open == close || !Text.afterFirstWord(line).startsWith("\"")
                || moreFollows == (close == line.length() - 1)) {
            throw new IllegalArgumentException("Write this line as in: "
                    + Text.firstWord(line) + " \"Ada\""
                    + (moreFollows ? " 350" : ""));
        }
        return line.substring(open + 1, close);
    }
}
