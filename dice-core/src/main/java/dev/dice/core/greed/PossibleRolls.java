package dev.dice.core.greed;

import dev.dice.core.Dice;
import java.util.ArrayList;
import java.util.List;

/**
 * Every roll of the dice in hand, with the order among equal dice ignored. Six
 * different dice have 46,656, so each is made only when asked for. Immutable.
 *
 * <pre>{@code
 * Turn twoLeft = Preset.GREED.rules().laterTurn(0, 2);
 * PossibleRolls rolls = PossibleRolls.of(twoLeft);
 * for (int i = 0; i < rolls.size(); i++) {
 *     System.out.println(rolls.dice(i) + ": " + rolls.chance(i));
 * }
 * }</pre>
 */
public final class PossibleRolls {
    /** Some equal dice: their positions as bits, and how they can fall. */
    private static final class Kind {
        private final LoadedDie die;
        private final int positions;
        private final List<Dice> rolls;
        private final double[] weights;

        Kind(LoadedDie die, int positions, List<Dice> rolls, double[] weights) {
            this.die = die;
            this.positions = positions;
            this.rolls = rolls;
            this.weights = weights;
        }
    }

    private final List<Kind> kinds = new ArrayList<>();
    private final int dice;
    private final int size;
    private final double totalWeight;

    private PossibleRolls(Turn turn) {
        dice = turn.dice();
        int count = 1;
        double total = 1;
        int seen = 0;
        for (int first = 0; first < dice; first++) {
            LoadedDie die = turn.die(first);
            total *= die.totalWeight();
            int positions = 0;
            for (int i = first; i < dice; i++) {
                positions |= turn.die(i).equals(die) ? 1 << i : 0;
            }
            if ((seen & positions) == 0) {
                seen |= positions;
                kinds.add(kind(die, positions));
                count *= kinds.get(kinds.size() - 1).rolls.size();
            }
        }
        size = count;
        totalWeight = total;
    }

    /** Lists the rolls of the dice that a turn has in play. */
    public static PossibleRolls of(Turn turn) {
        return new PossibleRolls(turn);
    }

    private static Kind kind(LoadedDie die, int positions) {
        List<DistinctRoll> all = DistinctRoll.all(Integer.bitCount(positions));
        List<Dice> rolls = new ArrayList<>();
        double[] weights = new double[all.size()];
        boolean ordinary = die.equals(LoadedDie.FAIR);
        for (DistinctRoll roll : all) {
            double weight = roll.ways();
            for (int i = 0; !ordinary && i < roll.dice().size(); i++) {
                weight *= die.weight(roll.dice().face(i));
            }
            if (weight > 0) {
                weights[rolls.size()] = weight;
                rolls.add(roll.dice());
            }
        }
        return new Kind(die, positions, rolls, weights);
    }

    /** Returns how many there are. */
    public int size() {
        return size;
    }

    /** Returns a roll, counted from 0. */
    public Dice dice(int index) {
        if (kinds.size() == 1 && kinds.get(0).die.joker() == 0) {
            return kinds.get(0).rolls.get(index);
        }
        int[] faces = new int[dice];
        int jokers = 0;
        int rest = index;
        for (int k = 0; k < kinds.size(); k++) {
            Kind kind = kinds.get(k);
            Dice shown = kind.rolls.get(rest % kind.rolls.size());
            rest /= kind.rolls.size();
            for (int i = 0; i < shown.size(); i++) {
                int position = LoadedHands.place(kind.positions, i);
                faces[position] = shown.face(i);
                jokers |=
                        faces[position] == kind.die.joker() ? 1 << position : 0;
            }
        }
        return Dice.of(faces).withJokerBits(jokers);
    }

    /** Returns a roll's chance. */
    public double chance(int index) {
        return weight(index) / totalWeight;
    }

    /**
     * Returns a whole number in proportion to that chance, for sums that should
     * not round.
     */
    public double weight(int index) {
        double weight = 1;
        int rest = index;
        for (int k = 0; k < kinds.size(); k++) {
            Kind kind = kinds.get(k);
            weight *= kind.weights[rest % kind.rolls.size()];
            rest /= kind.rolls.size();
        }
        return weight;
    }
}
