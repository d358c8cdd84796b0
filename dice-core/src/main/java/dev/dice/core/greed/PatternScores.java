package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.shapes.Shapes;
import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.List;

/**
 * Works out what the patterns make of each set of dice. One worth may rest on
 * others, so each is found when first asked for.
 */
final class PatternScores {
    private static final int MAX_WORTH = 1_000_000;
    private static final int UNKNOWN = -1;

    private final Settings settings;

    /** By set: its points under the named settings. */
    private final int[] named = new int[DiceSets.COUNT];

    // By set: the pattern of each kind that stands for it, or null.
    private final Setting<?>[] byDigits = new Setting<?>[DiceSets.COUNT];
    private final Setting<?>[] byLetters = new Setting<?>[DiceSets.COUNT];

    /** By set: its points as one combination. */
    private final int[] points = new int[DiceSets.COUNT];

    /** By set: the most that smaller combinations within it make together. */
    private final int[] within = new int[DiceSets.COUNT];

    PatternScores(Settings settings, List<Setting<PatternWorth>> patterns,
            List<Combination> byName) {
        this.settings = settings;
        Arrays.fill(points, UNKNOWN);
        Arrays.fill(within, UNKNOWN);
        for (Combination one : byName) {
            named[DiceSets.of(one.dice())] = one.points();
        }
        for (Setting<PatternWorth> pattern : patterns) {
            if (!PatternKeys.hasLetters(pattern.key())) {
                byDigits[DiceSets.of(PatternKeys.example(pattern.key()))] =
                        pattern;
            }
        }
        for (int set = 1; set < DiceSets.COUNT; set++) {
            String shape = Shapes.of(DiceSets.dice(set));
            for (int i = 0;
                    i < patterns.size()
                            && PatternKeys.hasLetters(patterns.get(i).key());
                    i++) {
                byLetters[set] = patterns.get(i).key().equals(shape)
                        ? patterns.get(i) : byLetters[set];
            }
        }
    }

    /** Returns the pattern that decides a set, or null. Digits beat letters. */
    Setting<?> patternOf(int set) {
        return byDigits[set] == null ? byLetters[set] : byDigits[set];
    }

    boolean wins(int set) {
        return patternOf(set) != null
                && settings.get(patternOf(set)).equals(PatternWorth.WIN);
    }

    /** Returns a set's points as one combination, or 0. */
    int points(int set) {
        if (points[set] == UNKNOWN) {
            points[set] = by(patternOf(set), set);
        }
        return points[set];
    }

    private int by(Setting<?> pattern, int set) {
        if (pattern == null) {
            return named[set];
        }
        PatternWorth worth = (PatternWorth) settings.get(pattern);
        int number = worth.number();
        if (worth.kind() == PatternWorth.Kind.AT_LEAST) {
            int otherwise =
                    by(pattern.equals(byLetters[set]) ? null : byLetters[set],
                            set);
            return Math.max(number, Math.max(otherwise, within(set)));
        }
        int face = Shapes.commonestFace(DiceSets.dice(set));
        if (!worth.usesTriple()) {
            return worth.kind() == PatternWorth.Kind.TIMES_FACE ? number * face
                    : number;
        }
        int triple = triple(face, pattern, set);
        int total = worth.kind() == PatternWorth.Kind.TIMES_TRIPLE
                ? number * triple : number + triple;
        if (total > MAX_WORTH) {
            String excess = " would make " + DiceSets.dice(set) + " worth "
                    + Text.number(total)
                    + "; a combination is worth at most 1,000,000.";
            throw new SettingClash(pattern + excess,
                    List.of(new Setting<?>[] {pattern}), "it" + excess);
        }
        return total;
    }

    private int triple(int face, Setting<?> asking, int askingSet) {
        int set = DiceSets.of(Dice.of(face, face, face));
        Setting<?> pattern = patternOf(set);
        if (pattern != null && DiceSets.size(askingSet) < DiceSets.size(set)
                && ((PatternWorth) settings.get(pattern)).kind()
                        == PatternWorth.Kind.AT_LEAST) {
            throw new SettingClash(asking, pattern,
                    "the worth of each rests on the other.");
        } else if (points(set) == 0) {
            throw new SettingClash(asking, pattern,
                    "three " + face + "s have no worth to start from.");
        }
        return points(set);
    }

    private int within(int set) {
        if (within[set] == UNKNOWN) {
            int packed = DiceSets.dice(set).packed();
            int all = (1 << DiceSets.size(set)) - 1;
            int most = 0;
            for (int bits = 1; bits < all; bits++) {
                int rest = DiceSets.of(packed, all - bits);
                most = Math.max(most, points(DiceSets.of(packed, bits))
                        + Math.max(points(rest), within(rest)));
            }
            within[set] = most;
        }
        return within[set];
    }
}
