package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Explains a rule set from its own combinations and settings, so that help
 * cannot leave a rule out.
 */
final class GreedExplanation {
    private GreedExplanation() {
    }

    static List<String> of(GreedRules rules, List<Combination> listed) {
        List<String> text = new ArrayList<>();
        text.add("Roll " + rules.dice()
                + " dice and keep at least one that scores. Then bank the "
                + "turn's points, or roll the other dice for more. A roll with "
                + "nothing to keep is a bust: the turn ends and its points are "
                + "lost.");
        text.add(
                "Every kept die must be part of a combination from that one "
                        + "roll. You may leave scoring dice unkept.");
        addCombinations(listed, text);
        text.add("Hot dice: once every die is kept, "
                + (rules.hotDice() == HotDice.FORCED
                        ? "you must roll them all again, even if banking would "
                                + "win. A smaller keep may be banked."
                        : "you may bank or roll them all again."));
        addIfOn(text,
                "The keep from a turn's first roll must be worth at least ",
                rules.firstThrow(),
                "; a first roll that cannot reach it is a bust.");
        addIfOn(text, "Your first bank must be at least ",
                rules.settings().get(GreedSettings.OPENING), ".");
        addIfOn(text, "Every bank must be at least ", rules.leastBank(true),
                ", a winning one too.");
        addIfOn(text, "A third bust in a row costs ", rules.bustPenalty(),
                " points, even below zero. Banking or paying restarts the "
                        + "count.");
        String target = Text.number(rules.target());
        text.add(rules.ending() == Ending.IMMEDIATE
                ? "The first to bank a total of " + target + " wins at once."
                : "When someone banks a total of " + target
                        + ", everyone else gets one more turn. The highest "
                        + "total wins; of equal totals, the one reached "
                        + "first.");
        return List.copyOf(text);
    }

    private static void addIfOn(List<String> text, String opening, int points,
            String close) {
        if (points > 0) {
            text.add(opening + Text.number(points) + close);
        }
    }

    /**
     * One paragraph for the singles, for each size of alike dice, and for each
     * other name.
     */
    private static void addCombinations(List<Combination> all,
            List<String> text) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Combination one = all.get(i);
            Combination next = i + 1 < all.size() ? all.get(i + 1) : null;
            if (parts.isEmpty() || isAlike(one)) {
                parts.add(describe(one));
            }
            boolean continues = next != null
                    && (next.name().equals(one.name()) || (isAlike(next)
                            && next.dice().size() == one.dice().size()));
            if (!continues) {
                text.add(Text.capitalise(Text.join("; ", parts)) + ".");
                parts = new ArrayList<>();
            }
        }
    }

    private static String describe(Combination combination) {
        String example = isAlike(combination) ? ""
                : " (" + (combination.name().equals(Combinations.NOTHING)
                        ? "a roll of all the dice with no other combination, "
                        : "") + "as in " + combination.dice() + ")";
        return combination.name() + example + ": "
                + Text.number(combination.points());
    }

    private static boolean isAlike(Combination combination) {
        Dice dice = combination.dice();
        return dice.count(dice.face(0)) == dice.size();
    }
}
