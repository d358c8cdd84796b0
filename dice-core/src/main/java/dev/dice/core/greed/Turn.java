package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.Objects;

/**
 * One player's turn so far: the points at stake and the dice in play.
 * Immutable.
 */
public final class Turn {
    /**
     * Only rigged dice get this far; stopping here keeps every score in an
     * int.
     */
    static final int MAX_POINTS = 1_000_000_000;

    private final GreedRules rules;
    private final int points;
    private final int dice;
    private final Dice roll;

    // Nearly every player asks for these, most more than once.
    private final int bestBits;
    private final int bestWorth;

    /** Before a roll. */
    Turn(GreedRules rules, int points, int dice) {
        this.rules = rules;
        this.points = points;
        this.dice = dice;
        roll = null;
        bestBits = 0;
        bestWorth = 0;
    }

    /** With a roll on the table. */
    Turn(Turn before, Dice roll) {
        rules = before.rules;
        points = before.points;
        dice = before.dice;
        this.roll = roll;
        int packed = roll.packed();
        int set = DiceSets.of(packed);
        bestWorth = rules.scoring().worthOf(rules.scoring().bestPart(set));
        bestBits = rules.scoring().bestPositions(set, packed);
    }

    /** Returns the points kept from earlier rolls, which a bust would lose. */
    public int points() {
        return points;
    }

    /** Returns the number of dice in play: just rolled, or about to be. */
    public int dice() {
        return dice;
    }

    /** Tells whether a roll lies on the table, waiting for a keep. */
    public boolean hasRoll() {
        return roll != null;
    }

    /**
     * Returns the roll on the table.
     *
     * @throws IllegalStateException if there is none
     */
    public Dice roll() {
        if (roll == null) {
            throw new IllegalStateException("The dice have not been rolled.");
        }
        return roll;
    }

    /**
     * Returns what a keep from the roll is worth, or 0 if one of its dice does
     * not score.
     */
    public int worth(Keep keep) {
        if (hasRoll() && keep.bits() == bestBits) {
            return bestWorth;
        }
        return keep.bits() >> dice == 0 ? rules.scoring()
                .worthOf(DiceSets.of(roll().packed(), keep.bits())) : 0;
    }

    /** Returns the turn's points with a keep added. */
    public int pointsWith(Keep keep) {
        return plus(worth(keep));
    }

    int plus(int worth) {
        return Math.min(MAX_POINTS, points + worth);
    }

    /** Tells whether a keep takes the last dice. */
    public boolean isHotDice(Keep keep) {
        return keep.bits() == (1 << dice) - 1;
    }

    /**
     * Returns how many dice would be rolled after a keep.
     *
     * @throws IllegalArgumentException if it names a die that is not in play
     */
    public int diceAfter(Keep keep) {
        if (keep.bits() >> dice != 0) {
            throw new IllegalArgumentException(
                    "The roll has only " + Text.dice(dice) + ".");
        }
        return isHotDice(keep) ? rules.dice() : dice - keep.size();
    }

    /**
     * Returns the legal keep worth most; of equals, hot dice, then the fewest
     * dice.
     */
    public Keep bestKeep() {
        roll();
        return Keep.ofBits(bestBits);
    }

    /**
     * Returns every legal keep. Like faces at other positions make other
     * keeps.
     */
    public List<Keep> legalKeeps() {
        return rules.scoring().keeps(roll().packed(), leastWorth());
    }

    /** The richest keep that hot dice do not bar from banking; may be empty. */
    Keep richestToBank() {
        if (rules.hotDice() == HotDice.OPTIONAL) {
            return bestKeep();
        }
        int packed = roll().packed();
        return Keep.ofBits(DiceSets.positions(
                rules.scoring().bestInnerPart(DiceSets.of(packed)), packed));
    }

    /** Whether a keep of this worth is legal. */
    boolean allows(int worth) {
        return worth >= leastWorth();
    }

    private int leastWorth() {
        return Math.max(1, firstThrow());
    }

    /**
     * What the rule of that name asks of this roll's keep; 0 after the
     * first.
     */
    int firstThrow() {
        return points == 0 ? rules.firstThrow() : 0;
    }

    /** A roll is a bust when even its best keep is not legal. */
    boolean isBust() {
        return !allows(bestWorth);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Turn that && points == that.points
                && dice == that.dice && Objects.equals(roll, that.roll)
                && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(points, dice, roll);
    }

    @Override
    public String toString() {
        return points + " at stake, " + (roll == null
                ? Text.dice(dice) + " to roll" : "rolled " + roll);
    }
}
