package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Setting;
import dev.dice.core.settings.SettingFamily;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import dev.dice.core.shapes.Shapes;
import dev.dice.core.text.Text;
import java.util.Arrays;

/**
 * The keys of scoring patterns: digits for certain faces, or letters for any
 * faces. Each is a setting once it is named.
 */
final class PatternKeys implements SettingFamily {
    private static final int MAX_PATTERNS = 200;
    private static final String LETTERS = "abcdef";
    private static final String[] COUNTS =
            {"a", "two", "three", "four", "five", "six"};

    /** Keys, each followed by what players call it. */
    private static final String[] NAMES = {"a", "any die", "aa", "a pair",
            "aabb", "two pairs", "aaabb", "full house", "aabbcc", "three pairs",
            "aaabbb", "two triples", "aaaabb", "four and a pair", "abcdef",
            "straight", "123456", "straight", "12345", "low straight", "23456",
            "high straight"};

    @Override
    public Setting<PatternWorth> member(String typed) {
        String key = standardKey(typed);
        if (key == null) {
            return null;
        }
        String name = Text.capitalise(name(key));
        return TextSetting.<PatternWorth>text(key,
                name + (hasLetters(key) ? ", as in " + example(key) : ""),
                text -> worth(key, text)).worded(Topic.SCORING, name);
    }

    @Override
    public Object unset() {
        return PatternWorth.USUAL;
    }

    /**
     * Letters come before digits, as the general before its exceptions, and
     * fewer dice before more.
     */
    @Override
    public boolean precedes(String key, String other) {
        if (hasLetters(key) != hasLetters(other)) {
            return hasLetters(key);
        }
        return key.length() == other.length() ? key.compareTo(other) < 0
                : key.length() < other.length();
    }

    @Override
    public void checkCount(int members) {
        if (members > MAX_PATTERNS) {
            throw new IllegalArgumentException(
                    "Rules have at most " + MAX_PATTERNS + " patterns.");
        }
    }

    /**
     * Returns a pattern's one spelling, or null for a word that may be some
     * other setting's key.
     */
    private static String standardKey(String typed) {
        String key = Text.key(typed);
        int[] faces = new int[key.length()];
        int count = 0;
        int letters = 0;
        boolean onDie = true;
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (LETTERS.indexOf(c) >= 0) {
                faces[count++] = c - 'a' + 1;
                letters++;
            } else if (c >= '0' && c <= '9') {
                faces[count++] = c - '0';
                onDie &= c >= '1' && c <= '6';
            } else if (c != '-' && c != ',') {
                return null;
            }
        }
        if (!onDie || (letters > 0 && letters < count)
                || count > DiceSets.MAX_DICE) {
            throw new IllegalArgumentException(Text.quote(typed.trim())
                    + " is no pattern. One has up to six faces from 1 to 6, "
                    + "as in 1155, or up to six letters from a to f, as in "
                    + "aaabb, but never both.");
        }
        Dice dice = Dice.of(Arrays.copyOf(faces, count));
        return count == 0 ? null : letters > 0 ? Shapes.of(dice) : digits(dice);
    }

    private static String digits(Dice dice) {
        return Text.join("", Text.split(dice.sorted().toString(), " "));
    }

    static boolean hasLetters(String key) {
        return key.charAt(0) == 'a';
    }

    /** Returns some dice that a key stands for. */
    static Dice example(String key) {
        int[] faces = new int[key.length()];
        for (int i = 0; i < faces.length; i++) {
            faces[i] = hasLetters(key)
                    ? (key.charAt(i) - 'a' + 1) % DiceSets.FACES + 1
                    : key.charAt(i) - '0';
        }
        return Dice.of(faces);
    }

    /**
     * Returns what players call a pattern, such as "full house" or "six
     * 1s".
     */
    static String name(String key) {
        for (int i = 0; i < NAMES.length; i += 2) {
            if (NAMES[i].equals(key)) {
                return NAMES[i + 1];
            }
        }
        if (key.charAt(0) == key.charAt(key.length() - 1)) {
            return COUNTS[key.length() - 1] + " " + (hasLetters(key) ? "alike"
                    : key.charAt(0) + (key.length() > 1 ? "s" : ""));
        }
        return (hasLetters(key) ? "dice like " : "") + example(key);
    }

    /** Does the same for the pattern of just these dice. */
    static String name(Dice dice) {
        return name(digits(dice));
    }

    private static PatternWorth worth(String key, String text) {
        PatternWorth worth;
        try {
            worth = PatternWorth.parse(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(key + ": " + e.getMessage());
        }
        String shape = Shapes.of(example(key));
        if ((worth.usesTriple() || worth.kind() == PatternWorth.Kind.TIMES_FACE)
                && Shapes.commonestFace(example(key)) == 0) {
            throw new IllegalArgumentException(key + " cannot be worth " + worth
                    + ", as no one face is the commonest in it.");
        } else if (worth.usesTriple() && shape.equals("aaa")) {
            throw new IllegalArgumentException(key + " cannot be worth " + worth
                    + ", as it is the triple itself.");
        }
        return worth;
    }
}
