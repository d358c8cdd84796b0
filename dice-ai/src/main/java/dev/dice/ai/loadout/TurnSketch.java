package dev.dice.ai.loadout;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.LoadedDie;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A rough and quick measure of some dice: the best average of a turn, counting
 * no more than the target. It knows only what scores, and only how many dice
 * are left: which they are is taken as a matter of chance, in which a die that
 * often scores alone is more often gone. Immutable.
 */
final class TurnSketch {
    /** The totals between 0 and the target that are told apart, at most. */
    private static final int MOST_ROWS = 80;
    /** Keeps every die both possibly gone and possibly left. */
    private static final double DOUBT = 0.2;

    private final GreedRules rules;
    private final int rows;
    private final UnorderedRolls rolls;
    /** By roll: the number of its offer. */
    private final int[] offerOf;
    /** Rolls that give the same choices are one offer. */
    private final List<Offer> offers = new ArrayList<>();

    /** For each number of dice that can be left, the most rows gained. */
    private static final class Offer {
        private final int dice;
        private final int[] left;
        private final int[] gains;

        Offer(int dice, Map<Integer, Integer> gainByLeft) {
            this.dice = dice;
            left = new int[gainByLeft.size()];
            gains = new int[left.length];
            int at = 0;
            for (Map.Entry<Integer, Integer> one : gainByLeft.entrySet()) {
                left[at] = one.getKey();
                gains[at++] = one.getValue();
            }
        }
    }

    TurnSketch(GreedRules rules) {
        this.rules = rules;
        rows = Math.min(MOST_ROWS, TurnModel.units(rules, rules.target()));
        rolls = new UnorderedRolls(rules.dice());
        offerOf = new int[rolls.size()];
        Map<String, Integer> numbers = new HashMap<>();
        for (int roll = 1; roll < rolls.size(); roll++) {
            Dice dice = rolls.dice(roll);
            Map<Integer, Integer> gains = gainByLeft(dice);
            String key = dice.size() + " " + gains;
            if (numbers.putIfAbsent(key, offers.size()) == null) {
                offers.add(new Offer(dice.size(), gains));
            }
            offerOf[roll] = numbers.get(key);
        }
    }

    private Map<Integer, Integer> gainByLeft(Dice roll) {
        Map<Integer, Integer> gains = new HashMap<>();
        for (Keep keep : rules.scoring().keeps(roll)) {
            double share = (double) rules.scoring().worthOfKeep(keep.from(roll))
                    / rules.target();
            gains.merge(
                    keep.size() == roll.size() ? rules.dice()
                            : roll.size() - keep.size(),
                    (int) Math.max(1, Math.min(rows, Math.round(share * rows))),
                    Math::max);
        }
        return gains;
    }

    /** Returns the measure, as a share of the target. */
    double of(List<LoadedDie> dice) {
        double[] chances = chancesByOffer(dice);
        int stride = rules.dice() + 1;
        double[] values = new double[2 * rows * stride];
        Arrays.fill(values, rows);
        double[] rolling = new double[stride];
        for (int total = rows - 1; total >= 0; total--) {
            Arrays.fill(rolling, 0);
            for (int i = 0; i < chances.length; i++) {
                Offer offer = offers.get(i);
                double best = 0;
                for (int at = 0; at < offer.left.length; at++) {
                    double value = values[(total + offer.gains[at]) * stride
                            + offer.left[at]];
                    best = value > best ? value : best;
                }
                rolling[offer.dice] += chances[i] * best;
            }
            for (int left = 1; left < stride; left++) {
                values[total * stride + left] = Math.max(total, rolling[left]);
            }
        }
        return values[rules.dice()] / rows;
    }

    /** The chances of the offers of each number of dice add up to 1. */
    private double[] chancesByOffer(List<LoadedDie> dice) {
        double[] weights = new double[rolls.size()];
        weights[0] = 1;
        for (LoadedDie die : dice) {
            rolls.add(die, DOUBT + (1 - 2 * DOUBT) * scoresAlone(die), weights);
        }
        double[] chances = new double[offers.size()];
        double[] sums = new double[rules.dice() + 1];
        for (int roll = 1; roll < weights.length; roll++) {
            chances[offerOf[roll]] += weights[roll];
            sums[rolls.dice(roll).size()] += weights[roll];
        }
        for (int i = 0; i < chances.length; i++) {
            chances[i] /= sums[offers.get(i).dice];
        }
        return chances;
    }

    private double scoresAlone(LoadedDie die) {
        double chance = 0;
        for (int face = 1; face <= Die.SIX_SIDED.sides(); face++) {
            chance += face != die.joker()
                    && rules.scoring().worthOfKeep(Dice.of(face)) > 0
                            ? die.chance(face) : 0;
        }
        return chance;
    }
}
