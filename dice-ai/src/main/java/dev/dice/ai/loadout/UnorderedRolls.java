package dev.dice.ai.loadout;

import dev.dice.core.Dice;
import dev.dice.core.greed.LoadedDie;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every roll of up to so many dice with their order ignored, jokers included,
 * numbered so that smaller rolls come first. Immutable.
 */
final class UnorderedRolls {
    private static final int FACES = 6;
    /** What a die can show: a joker, and then the faces. */
    private static final int SIGNS = FACES + 1;

    private final List<Dice> rolls = new ArrayList<>();
    /** By roll and sign: the roll with that one more. */
    private final List<int[]> withOneMore = new ArrayList<>();

    UnorderedRolls(int mostDice) {
        Map<String, Integer> numbers = new HashMap<>();
        rolls.add(Dice.of());
        for (int roll = 0; rolls.get(roll).size() < mostDice; roll++) {
            int[] larger = new int[SIGNS];
            for (int sign = 0; sign < SIGNS; sign++) {
                Dice dice = Dice.parse(rolls.get(roll) + " "
                        + (sign == 0 ? Dice.JOKER : String.valueOf(sign)))
                        .sorted();
                if (numbers.putIfAbsent(dice.toString(), rolls.size())
                        == null) {
                    rolls.add(dice);
                }
                larger[sign] = numbers.get(dice.toString());
            }
            withOneMore.add(larger);
        }
    }

    int size() {
        return rolls.size();
    }

    Dice dice(int roll) {
        return rolls.get(roll);
    }

    /**
     * Adds a die to some weights by roll. It is absent with one weight, and
     * present with the rest.
     */
    void add(LoadedDie die, double absent, double[] weights) {
        double[] signs = new double[SIGNS];
        for (int face = 1; face <= FACES; face++) {
            signs[face == die.joker() ? 0 : face] =
                    die.chance(face) * (1 - absent);
        }
        // From the largest, so that no roll gets the die twice.
        for (int roll = withOneMore.size() - 1; roll >= 0; roll--) {
            double weight = weights[roll];
            if (weight > 0) {
                int[] larger = withOneMore.get(roll);
                for (int sign = 0; sign < SIGNS; sign++) {
                    weights[larger[sign]] += weight * signs[sign];
                }
                weights[roll] = weight * absent;
            }
        }
    }
}
