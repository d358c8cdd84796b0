package dev.dice.core.greed;

import dev.dice.core.shapes.Shapes;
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

    static List<String> of(GreedRules rules, boolean withScoring) {
        List<String> text = new ArrayList<>();
        text.add("Roll " + rules.dice()
                + " dice and keep at least one that scores. Then bank the "
                + "turn's points, or roll the other dice for more. "
                + "A roll with nothing to keep is a bust: the turn "
                + "ends and its points are lost.");
        text.add("Every kept die must be part of a combination from that one "
                + "roll."
                + (rules.settings().get(GreedSettings.KEEP) == Keeping.ANY
                        ? " You may leave scoring dice unkept." : ""));
        if (withScoring) {
            addCombinations(rules.scoring().combinations(), text);
            addCombinations(rules.scoring().winningRolls(), text);
        }
        if (rules.hotDice() == HotDice.OPTIONAL) {
            text.add("Hot dice: once every die is kept, you may bank or roll "
                    + "them all again.");
        }
        for (HouseRule rule : rules.inForce().all()) {
            text.add(rule.explain());
        }
        return List.copyOf(text);
    }

    /**
     * One paragraph for the singles, for each size of alike dice, and for each
     * other name.
     */
    private static void addCombinations(List<Combination> all,
            List<String> text) {
        int from = 0;
        for (int to = 1; to <= all.size(); to++) {
            if (to == all.size() || !goTogether(all.get(from), all.get(to))) {
                text.add(Text.capitalise(describe(all, from, to)) + ".");
                from = to;
            }
        }
    }

    private static boolean goTogether(Combination one, Combination next) {
        return Shapes.isAlike(one.dice())
                ? Shapes.isAlike(next.dice())
                        && next.dice().size() == one.dice().size()
                : next.name().equals(one.name());
    }

    /** Dice alike are listed one by one, and others once for each worth. */
    private static String describe(List<Combination> all, int from, int to) {
        List<String> parts = new ArrayList<>();
        List<Integer> told = new ArrayList<>();
        for (int i = from; i < to; i++) {
            Combination one = all.get(i);
            boolean alike = Shapes.isAlike(one.dice());
            if (alike || told.indexOf(one.points()) < 0) {
                told.add(one.points());
                parts.add((alike || i == from ? one.name() + (alike ? "" : " ")
                        : "") + (alike ? "" : example(one)) + ": "
                        + (one.points() == 0 ? "wins the game at once"
                                : Text.number(one.points())));
            }
        }
        return Text.join("; ", parts);
    }

    private static String example(Combination one) {
        if (one.name().equals(one.dice().toString())) {
            return "together";
        }
        return "(" + (one.name().equals(Combinations.NOTHING)
                ? "a roll of all the dice with no other combination, " : "")
                + "as in " + one.dice() + ")";
    }
}
