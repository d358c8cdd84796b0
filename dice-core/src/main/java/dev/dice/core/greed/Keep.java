package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Refusal;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The dice set aside from a roll, named by their positions, counted from 0.
 * Immutable.
 *
 * <pre>{@code
 * Dice roll = Dice.of(1, 3, 5, 2, 1, 6);
 * Keep ones = Keep.of(Dice.of(1, 1), roll);
 * System.out.println(ones.equals(Keep.at(0, 4))); // true
 * GreedMove move = ones.andBank();
 * }</pre>
 */
public final class Keep {
    private static final Keep[] ALL = new Keep[1 << DiceSets.MAX_DICE];

    static {
        for (int i = 0; i < ALL.length; i++) {
            ALL[i] = new Keep(i);
        }
    }

    private final int bits;
    private final GreedMove roll = new GreedMove(this, GreedMove.Then.ROLL);
    private final GreedMove bank = new GreedMove(this, GreedMove.Then.BANK);

    private Keep(int bits) {
        this.bits = bits;
    }

    /** Returns the keep of the dice at these positions. */
    public static Keep at(int... positions) {
        int chosen = 0;
        for (int position : positions) {
            chosen |= bit(position);
        }
        return ALL[chosen];
    }

    /**
     * Returns the keep that takes these faces from a roll, each at its
     * earliest position. A face that is not there may name the joker that
     * replaces it.
     *
     * @throws IllegalMoveException if the roll lacks them
     */
    public static Keep of(Dice faces, Dice roll) {
        int chosen = 0;
        for (int i = 0; i < faces.size(); i++) {
            int face = faces.isJoker(i) ? 0 : faces.face(i);
            int at = find(roll, face,
                    chosen | (face == 0 ? ~roll.jokerBits()
                            : roll.jokerBits()));
            at = at < 0 && face > 0 ? find(roll, face, chosen) : at;
            if (at < 0) {
                throw IllegalMoveException.of(
                        new Refusal.NotInRoll(roll, face));
            }
            chosen |= bit(at);
        }
        return ALL[chosen];
    }

    /**
     * The first position, not barred, that shows a face, or any if that is 0.
     */
    private static int find(Dice roll, int face, int barred) {
        for (int at = 0; at < roll.size(); at++) {
            if ((face == 0 || roll.face(at) == face)
                    && (barred & bit(at)) == 0) {
                return at;
            }
        }
        return -1;
    }

    static Keep ofBits(int bits) {
        return ALL[bits];
    }

    /**
     * Steps through the subsets of some positions in rising order, from 0
     * round to 0.
     */
    static int nextSubset(int bits, int positions) {
        return (bits - positions) & positions;
    }

    private static int bit(int position) {
        if (position < 0 || position >= DiceSets.MAX_DICE) {
            throw new IllegalArgumentException(
                    "A position is 0 to 5, not " + position + ".");
        }
        return 1 << position;
    }

    int bits() {
        return bits;
    }

    /** Tells whether the die at a position is kept. */
    public boolean contains(int position) {
        return (bits & bit(position)) != 0;
    }

    /** Returns this keep with one die added or taken out. */
    public Keep toggle(int position) {
        return ALL[bits ^ bit(position)];
    }

    /** Returns the number of dice kept. */
    public int size() {
        return Integer.bitCount(bits);
    }

    /** Returns the faces that this keep takes from a roll. */
    public Dice from(Dice dice) {
        int[] faces = new int[size()];
        int count = 0;
        int jokers = 0;
        for (int i = 0; i < dice.size(); i++) {
            if (contains(i)) {
                jokers |= dice.isJoker(i) ? 1 << count : 0;
                faces[count++] = dice.face(i);
            }
        }
        if (count < faces.length) {
            throw new IllegalArgumentException(
                    "The roll has only " + Text.dice(dice.size()) + ".");
        }
        return Dice.of(dice.die(), faces).withJokerBits(jokers);
    }

    /** Returns the move that keeps these dice and rolls on. */
    public GreedMove andRoll() {
        return roll;
    }

    /** Returns the move that keeps these dice and banks. */
    public GreedMove andBank() {
        return bank;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Keep that && bits == that.bits;
    }

    /**
     * The same in every run, so that a bot which hashes its moves still
     * follows the seed.
     */
    @Override
    public int hashCode() {
        return bits;
    }

    @Override
    public String toString() {
        List<Integer> positions = new ArrayList<>();
        for (int i = 0; i < DiceSets.MAX_DICE; i++) {
            if (contains(i)) {
                positions.add(i);
            }
        }
        return "positions [" + Text.join(", ", positions) + "]";
    }
}
