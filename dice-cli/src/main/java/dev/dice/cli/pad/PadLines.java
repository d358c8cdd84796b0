package dev.dice.cli.pad;

import dev.dice.app.greed.GreedParts;
import dev.dice.app.pad.Entry;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadKeeper;
import dev.dice.app.pad.QuestionedException;
import dev.dice.app.text.Prose;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the pad's lines that change it, and hands them to its keeper. */
final class PadLines {
    private static final Pattern BANK = Pattern.compile("(?i)^bank\\s+");
    private static final Pattern STARTS_AS_NUMBER =
            Pattern.compile("[-+\u2212\u2013]?[0-9]");

    /** In chars, with its quotes, if every letter takes two. */
    private static final int LONGEST_NAME = 82;

    private PadLines() {
    }

    /** Takes a turn, such as "350", "bust", "350!" or "Bo 350". */
    static void turn(PadKeeper keeper, String line) {
        Pad pad = keeper.pad();
        // In "1 000", the 1 is no player's name.
        int end = STARTS_AS_NUMBER.matcher(line).lookingAt() ? -1
                : knownNameEnd(pad, line);
        if (end > 0 && !pad.isOver()
                && seat(pad, line.substring(0, end)) != pad.seat()) {
            throw new IllegalArgumentException("It is another player's turn. "
                    + "Type skip to pass it, or fix to change an entry.");
        }
        try {
            keeper.enter(entry(line.substring(end + 1).strip()),
                    line.endsWith("!"));
        } catch (QuestionedException e) {
            throw askAgain(e, line);
        }
    }

    private static IllegalArgumentException askAgain(QuestionedException doubt,
            String line) {
        return new IllegalArgumentException(doubt.getMessage()
                + " Not entered. To take it anyway, type: "
                + Text.printable(line) + "!", doubt);
    }

    private static Entry entry(String typed) {
        String value = BANK.matcher(typed.endsWith("!")
                ? typed.substring(0, typed.length() - 1).strip() : typed)
                .replaceFirst("");
        if (new GreedParts().callsBust(value)) {
            return Entry.BUST;
        }
        List<Object> words = new ArrayList<>(
                List.of(Entry.BUST.word(), Entry.WIN.word(),
                        Entry.SKIP.word()));
        if (STARTS_AS_NUMBER.matcher(value).lookingAt()
                || words.contains(Text.key(value))) {
            return Entry.turn(value);
        }
        words.addAll(List.of(PadKeyword.values()));
        throw new IllegalArgumentException(Text.quote(typed)
                + " is not a turn's total or a command."
                + Prose.didYouMean(Text.firstWord(value), words)
                        .filter(near -> !value.isEmpty())
                        .orElse(" Type help for the list."));
    }

    /** Takes what follows "fix": a round, a name and a turn. */
    static void fix(PadKeeper keeper, String rest) {
        String nameAndTurn = Text.afterFirstWord(rest);
        int known = knownNameEnd(keeper.pad(), nameAndTurn);
        int end = known > 0 ? known : nameAndTurn.lastIndexOf(' ');
        if (end < 0 || !STARTS_AS_NUMBER.matcher(rest).lookingAt()) {
            throw PadKeyword.FIX.misused();
        }
        try {
            keeper.fix(Fields.number(Text.firstWord(rest)),
                    seat(keeper.pad(), nameAndTurn.substring(0, end)),
                    entry(nameAndTurn.substring(end).strip()),
                    rest.endsWith("!"));
        } catch (QuestionedException e) {
            throw askAgain(e, PadKeyword.FIX + " " + rest);
        }
    }

    /**
     * Names and totals may both hold spaces. Returns the end of the longest
     * name that is known and has something after it, or -1.
     */
    private static int knownNameEnd(Pad pad, String text) {
        String spaced = text.replace('\t', ' ');
        for (int end = spaced.lastIndexOf(' ', LONGEST_NAME); end > 0;
                end = spaced.lastIndexOf(' ', end - 1)) {
            if (Names.has(name(pad, text.substring(0, end)), pad.everyone())) {
                return end;
            }
        }
        return -1;
    }

    static int seat(Pad pad, String typed) {
        return pad.seatOf(name(pad, typed));
    }

    /**
     * Drops the quotes that a habit from the shell puts round a name, and
     * spells its accents as the pad does, since keyboards differ in that.
     */
    static String name(Pad pad, String typed) {
        String name = typed.strip();
        // As in "Ada: 400".
        if (name.endsWith(":") && !Names.has(name, pad.everyone())) {
            name = name.substring(0, name.length() - 1);
        }
        String bare = name.length() > 2 && name.startsWith("\"")
                && name.endsWith("\"") && !pad.everyone().contains(name)
                        ? name.substring(1, name.length() - 1) : name;
        return pad.everyone().contains(bare) ? bare : pad.everyone().stream()
                .filter(known -> composed(known)
                        .equalsIgnoreCase(composed(bare)))
                .findFirst().orElse(bare);
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
