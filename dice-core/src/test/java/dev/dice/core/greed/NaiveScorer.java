package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Scores straight from the words of the rules, sharing no code with the engine.
 */
final class NaiveScorer {
    private static final int HUNDRED = 100;
    private static final int THOUSAND = 1000;
    private static final int TRIPLE = 3;
    private static final Map<String, Integer> SINGLES =
            Map.of("1", 100, "5", 50);

    private final Settings settings;
    private final Map<String, Integer> known = new HashMap<>();

    NaiveScorer(GreedRules rules) {
        settings = rules.settings();
    }

    /** The worth of the best keep. */
    int best(Dice roll) {
        int best = 0;
        for (int bits = 1; bits < 1 << roll.size(); bits++) {
            best = Math.max(best, worth(roll, bits));
        }
        return best;
    }

    /** The worth of keeping the dice at some positions, or 0. */
    int worth(Dice roll, int bits) {
        String kept = pick(roll.toString().replace(" ", ""), bits);
        boolean all = kept.length() == settings.get(GreedSettings.DICE);
        if (all && IntStream.range(1, 1 << kept.length())
                .allMatch(part -> split(pick(kept, part)) == 0)) {
            return settings.get(GreedSettings.NOTHING);
        }
        return split(kept);
    }

    private static String pick(String faces, int bits) {
        char[] picked = new char[faces.length()];
        int count = 0;
        for (int i = 0; i < faces.length(); i++) {
            if ((bits >> i & 1) == 1) {
                picked[count++] = faces.charAt(i);
            }
        }
        Arrays.sort(picked, 0, count);
        return new String(picked, 0, count);
    }

    private int split(String faces) {
        if (!known.containsKey(faces)) {
            int best = combination(faces);
            for (int bits = 1; bits < (1 << faces.length()) - 1; bits++) {
                int part = split(pick(faces, bits));
                int rest = split(pick(faces, ~bits));
                if (part > 0 && rest > 0) {
                    best = Math.max(best, part + rest);
                }
            }
            known.put(faces, best);
        }
        return known.get(faces);
    }

    private int combination(String faces) {
        if (faces.matches("(.)\\1\\1+")) {
            int face = faces.charAt(0) - '0';
            int triple = face == 1 ? settings.get(GreedSettings.TRIPLE_ONES)
                    : face * HUNDRED;
            int extra = faces.length() - TRIPLE;
            return extra == 0 ? triple
                    : switch (settings.get(GreedSettings.FOUR_PLUS)) {
                    case NONE -> 0;
                    case DOUBLE -> triple * (int) Math.pow(2, extra);
                    case ADD -> triple + triple * extra;
                    case FIXED -> THOUSAND * extra;
                    };
        }
        Map<String, Setting<Integer>> shapes = Map.of("123456",
                GreedSettings.STRAIGHT,
                "12345", GreedSettings.LOW_STRAIGHT,
                "23456", GreedSettings.HIGH_STRAIGHT,
                "(.)\\1(?!\\1)(.)\\2(?!\\2)(.)\\3", GreedSettings.THREE_PAIRS,
                "(.)\\1{3}(.)\\2|(.)\\3(.)\\4{3}", GreedSettings.FOUR_AND_PAIR,
                "(.)\\1\\1(.)\\2\\2", GreedSettings.TWO_TRIPLES);
        return shapes.keySet().stream().filter(faces::matches).findAny()
                .map(shape -> settings.get(shapes.get(shape)))
                .orElse(SINGLES.getOrDefault(faces, 0));
    }
}
