package dev.dice.app.history;

import dev.dice.app.text.PlainText;
import dev.dice.core.text.Text;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A whole history, or all that a browser stores, as one text. Each stored line
 * follows a bar, so that none is taken for the file's own, and damage stays
 * within its entry.
 *
 * @param texts the entries that are whole, by key
 * @param damage the first thing that is wrong with the file; empty if nothing
 */
public record ExportFile(Map<String, String> texts, String damage) {
    /** More than any browser's store holds. */
    public static final int MAX_BYTES = 32 * 1024 * 1024;

    /** That limit in words. */
    public static final String LIMIT = "An export has at most 32 MB";

    private static final int VERSION = 1;
    private static final String HEADER = "dice-export";
    private static final String ITEM = "item";
    private static final String END = "end";
    private static final char BAR = '|';

    /** Room for the header behind a byte-order mark and blank lines. */
    private static final int HEAD = 200;
    private static final int LONGEST_KEY = 80;
    private static final String KEY_LETTERS =
            "abcdefghijklmnopqrstuvwxyz0123456789-";

    /** Returns the file for some stored texts, by key. */
    public static String write(Map<String, String> texts) {
        StringBuilder file = new StringBuilder(HEADER + " " + VERSION + "\n");
        texts.forEach((key, text) -> {
            file.append("\n" + ITEM + " ").append(key).append('\n');
            for (String line : PlainText.lines(text)) {
                file.append(BAR).append(line).append('\n');
            }
        });
        return file.append("\n" + END + "\n").toString();
    }

    /** Returns the same without what only a browser has a use for. */
    public ExportFile gamesOnly() {
        Map<String, String> games = new LinkedHashMap<>(texts);
        games.keySet().removeIf(key -> !key.startsWith(StoredGame.KEY)
                && !key.equals(Import.SUMMARIES));
        return new ExportFile(games, damage);
    }

    /** Tells an export, whole or damaged, from any other text. */
    public static boolean isExport(String text) {
        String head = text.substring(0, Math.min(HEAD, text.length()));
        return Text.key(head).startsWith(HEADER);
    }

    /** Refuses any other text, of which the start is enough. */
    public static void checkIsExport(String text) {
        if (!isExport(text)) {
            throw new IllegalArgumentException("This is not an export; one "
                    + "starts with '" + HEADER + " " + VERSION + "'.");
        }
    }

    /**
     * Reads all that can be read.
     *
     * @throws IllegalArgumentException if it is no export, or of another
     *                                  version
     */
    public static ExportFile read(String text) {
        checkIsExport(text);
        Reader reader = new Reader();
        PlainText.eachLine(text, line -> reader.take(line.trim()));
        if (!reader.ended) {
            reader.fault("The file is cut off: its last line should be 'end'.");
        }
        return new ExportFile(reader.texts, reader.damage);
    }

    private static final class Reader {
        private final Map<String, String> texts = new LinkedHashMap<>();
        private final StringBuilder entry = new StringBuilder();
        private String damage = "";
        private boolean ended;
        private int number;

        /** Of the entry under way; null if there is none, or it is damaged. */
        private String key;

        private void take(String line) {
            number++;
            int bar = line.indexOf(BAR);
            if (bar >= 0 && Text.key(line.substring(0, bar)).isEmpty()) {
                if (key == null) {
                    fault("Line " + number + " belongs to no item.");
                } else {
                    entry.append(line.substring(bar + 1)).append('\n');
                }
            } else if (!Text.plainSpaces(line).trim().isEmpty()) {
                takeOwn(Text.plainSpaces(line).trim());
            }
        }

        private void takeOwn(String line) {
            String word = Text.firstWord(line);
            String rest = Text.key(Text.afterFirstWord(line));
            if (word.equals(HEADER) && !rest.equals(String.valueOf(VERSION))) {
                throw new IllegalArgumentException("This export has version "
                        + Text.quote(rest) + ", and this release reads only "
                        + VERSION + ".");
            }
            if (key != null && (word.equals(ITEM) || word.equals(END))) {
                finishEntry(entry.substring(0,
                        Math.max(0, entry.length() - 1)));
            }
            entry.setLength(0);
            ended = word.equals(END);
            key = word.equals(ITEM) && isKey(rest) ? rest : null;
            if (key == null && !ended && !word.equals(HEADER)) {
                fault("Line " + number + " cannot be read: " + Text.quote(line)
                        + ".");
            }
        }

        private void finishEntry(String text) {
            if (!text.isEmpty()) {
                texts.put(key, text);
            } else if (key.startsWith(StoredGame.KEY)) {
                fault("The game before line " + number + " is empty.");
            }
        }

        private void fault(String what) {
            damage = damage.isEmpty() ? what : damage;
        }

        /** A game's key becomes part of an address and of a file's name. */
        private static boolean isKey(String key) {
            String text = key.startsWith(StoredGame.KEY)
                    ? key.substring(StoredGame.KEY.length()) : key;
            for (int i = 0; i < text.length(); i++) {
                if (KEY_LETTERS.indexOf(text.charAt(i)) < 0) {
                    return false;
                }
            }
            return !text.isEmpty() && text.length() <= LONGEST_KEY;
        }
    }
}
