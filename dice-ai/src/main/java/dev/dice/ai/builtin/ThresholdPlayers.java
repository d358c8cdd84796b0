package dev.dice.ai.builtin;

import dev.dice.ai.greed.strategy.BestKeepStrategy;
import dev.dice.ai.greed.strategy.ThresholdBankPolicy;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Greed's players whose names say when they bank: {@code bank-350}, or by the
 * dice left, {@code bank-300-300-400-1000-3000-10000}. No list could hold them
 * all, so every search for a player by name goes through here.
 */
public final class ThresholdPlayers {
    private static final String STEM = "bank";
    private static final int MAX_THRESHOLD = 1_000_000;
    private static final int MAX_THRESHOLDS = 6;

    private ThresholdPlayers() {
    }

    /**
     * Returns the id that a typed name stands for: one of those listed, or
     * failing that a threshold player's.
     *
     * @throws IllegalArgumentException naming the nearest id, or what is wrong
     * with the thresholds
     */
    public static String find(String typed, Rules<?, ?> rules,
            List<String> listed) {
        if (rules instanceof GreedRules greed && !Names.has(typed, listed)) {
            if (claims(typed)) {
                return player(typed, greed).strategyId();
            } else if (isNumber(typed.trim())) {
                throw new IllegalArgumentException("Unknown greed player "
                        + Text.quote(typed) + ". Write a threshold with no "
                        + "comma or space, as in bank-1000.");
            }
        }
        return Names.find(rules.game() + " player", typed, listed);
    }

    /** Tells whether a name is meant as a threshold player's. */
    public static boolean claims(String typed) {
        String key = Text.key(typed);
        return key.startsWith(STEM) && (key.equals(STEM + "-")
                || key.equals(STEM) || isNumber(numbers(key).substring(0, 1)));
    }

    private static String numbers(String key) {
        return key.substring(
                STEM.length() + (key.startsWith(STEM + "-") ? 1 : 0));
    }

    private static boolean isNumber(String text) {
        boolean digits = !text.isEmpty();
        for (int i = 0; i < text.length(); i++) {
            digits &= text.charAt(i) >= '0' && text.charAt(i) <= '9';
        }
        return digits;
    }

    /** Builds the player of an id that {@link #find} gave, and none listed. */
    @SuppressWarnings("unchecked") // only Greed has such ids
    public static <S extends GameState<S, M>, M> Player<S, M> build(String id,
            Rules<S, M> rules) {
        return (Player<S, M>) player(id, (GreedRules) rules);
    }

    private static Player<GreedState, GreedMove> player(String typed,
            GreedRules rules) {
        List<Integer> thresholds = new ArrayList<>();
        for (String digits : Text.split(numbers(Text.key(typed)), "-")) {
            thresholds.add(threshold(digits, typed));
        }
        int count = thresholds.size();
        if (count != 1 && (count < rules.dice() || count > MAX_THRESHOLDS)) {
            throw new IllegalArgumentException(Text.quote(typed) + " has "
                    + count + " thresholds. Give one, or one each for 1 to "
                    + rules.dice() + " dice left.");
        }
        String id = STEM + "-" + Text.join("-", thresholds);
        return Player.of(Text.capitalise(id), id,
                new BestKeepStrategy(new ThresholdBankPolicy(thresholds)));
    }

    private static int threshold(String digits, String typed) {
        long points = isNumber(digits) ? Text.parseNumber(digits) : -1;
        if (points < 0 || points > MAX_THRESHOLD) {
            throw new IllegalArgumentException(Text.quote(typed)
                    + " needs a threshold from 0 to " + MAX_THRESHOLD
                    + ", as in bank-350.");
        }
        return (int) points;
    }
}
