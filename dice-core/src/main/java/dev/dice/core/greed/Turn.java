package dev.dice.core.greed;

import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.steps.StepChecks;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.Objects;

/**
 * One player's turn so far: the points at stake and the dice in play.
 * Immutable.
 *
 * <p>
 * A solver can follow a turn without a game around it: see
 * {@link GreedRules#firstTurn} and the methods named {@code after}.
 */
public final class Turn {
    /** Every {@link #hand()} is below this. */
    static final int HANDS = 4096;

    /**
     * Only rigged dice get this far; stopping here keeps every score in an
     * int.
     */
    static final int MAX_POINTS = 1_000_000_000;

    private static final int DICE_BITS = 3;
    private static final int DICE_MASK = 7;
    private static final int GROUP_MASK = 511;
    private static final int HAND_SHIFT = 12;
    private static final int SEAT_SHIFT = 18;

    private final GreedRules rules;
    private final int points;

    /**
     * In one int, as every step makes a turn. From the lowest bits: the number
     * of dice in play, the {@link DiceSets set} remembered and, if the dice are
     * loaded, the {@link LoadedHands hand} and whose it is.
     */
    private final int inPlay;
    private final Dice roll;
    private final int ceiling;

    // Nearly every player asks for these, most more than once.
    private final int bestBits;
    private final int bestWorth;

    /** Before a roll. */
    private Turn(GreedRules rules, int points, int inPlay) {
        this.rules = rules;
        this.points = points;
        this.inPlay = inPlay;
        roll = null;
        ceiling = MAX_POINTS;
        bestBits = 0;
        bestWorth = 0;
    }

    /** With a roll on the table. */
    private Turn(Turn before, Dice roll, int ceiling, int bestBits,
            int bestWorth) {
        rules = before.rules;
        points = before.points;
        inPlay = before.inPlay;
        this.roll = roll;
        this.ceiling = ceiling;
        this.bestBits = bestBits;
        this.bestWorth = bestWorth;
    }

    /** Returns a seat's turn before its first roll. */
    static Turn first(GreedRules rules, int seat) {
        LoadedHands hands = rules.hands(seat);
        return new Turn(rules, 0, rules.dice() | (hands == null ? 0
                : hands.last(rules.dice()) << HAND_SHIFT | seat << SEAT_SHIFT));
    }

    /** Returns the same player about to roll the last so many of their dice. */
    Turn at(int total, int dice) {
        return with(total, dice, 0, isLoaded() ? hands().last(dice) : 0);
    }

    /** Returns the same player about to roll, with a hand of 0 if fair. */
    Turn with(int total, int dice, int groupSet, int inHand) {
        return new Turn(rules, total, dice | groupSet << DICE_BITS
                | inHand << HAND_SHIFT | inPlay >> SEAT_SHIFT << SEAT_SHIFT);
    }

    /** Returns this turn in the seat and rules of another with equal dice. */
    Turn as(Turn other) {
        Turn before = other.with(points, dice(), groupSet(), inHand());
        return hasRoll() ? new Turn(before, roll, ceiling, bestBits, bestWorth)
                : before;
    }

    /**
     * Lays a roll on the table, for a player whose total may not pass a
     * ceiling.
     */
    Turn rolled(Dice dice, int most) {
        Scoring scoring = rules.scoring();
        int packed = dice.packed();
        int set = DiceSets.of(packed);
        if ((groupSet() | dice.jokerBits()) != 0) {
            return searched(new Turn(this, dice, most, 0, 0));
        }
        // The richest keep can be looked up, and is nearly always legal.
        Turn richest = new Turn(this, dice, most,
                scoring.bestPositions(set, packed), scoring.bestWorth(set));
        LegalKeeps legal = rules.inForce().keeps();
        if (legal.goesByWorthAlone()) {
            return legal.allowsScoring(richest, richest.bestKeep()) ? richest
                    : new Turn(this, dice, most, 0, 0);
        }
        return legal == LegalKeeps.ANY_THAT_SCORE || richest.isBust()
                || legal.allows(richest, richest.bestKeep()) ? richest
                        : searched(richest);
    }

    private static Turn searched(Turn turn) {
        Keep best = turn.rules.inForce().keeps().best(turn, false);
        return new Turn(turn, turn.roll, turn.ceiling, best.bits(),
                turn.worth(best));
    }

    /**
     * Returns this turn with a roll on the table, as if no score stood in the
     * way of any keep. After a bust there is no legal keep.
     *
     * @throws IllegalArgumentException if that roll is not due
     */
    public Turn after(Dice dice) {
        if (hasRoll() || dice.size() != dice()
                || dice.die().sides() != DiceSets.FACES) {
            throw new IllegalArgumentException("That roll is not due.");
        }
        return rolled(markJokers(dice), MAX_POINTS);
    }

    /** Reads the right number of faces against the dice in play. */
    Dice markJokers(Dice faces) {
        if (isLoaded()) {
            return hands().markJokers(inHand(), faces);
        }
        StepChecks.checkFair(faces);
        return faces;
    }

    Dice draw(Chance chance) {
        return isLoaded() ? hands().draw(inHand(), chance)
                : Dice.roll(dice(), Die.SIX_SIDED, chance);
    }

    /**
     * Returns this turn after a keep, about to roll on.
     *
     * @throws IllegalArgumentException if the keep is not legal
     */
    public Turn after(Keep keep) {
        if (!allows(keep)) {
            throw new IllegalArgumentException("That keep is not legal.");
        }
        return kept(keep);
    }

    Turn kept(Keep keep) {
        return with(pointsWith(keep), diceAfter(keep), groupAfter(keep),
                isLoaded() ? hands().after(inHand(), keep) : 0);
    }

    GreedRules rules() {
        return rules;
    }

    /** Returns the points kept from earlier rolls, which a bust would lose. */
    public int points() {
        return points;
    }

    /** Returns the number of dice in play: just rolled, or about to be. */
    public int dice() {
        return inPlay & DICE_MASK;
    }

    /** Tells whether the player has brought any die that is not fair. */
    public boolean isLoaded() {
        return inPlay >> HAND_SHIFT != 0;
    }

    private LoadedHands hands() {
        return rules.hands(inPlay >> SEAT_SHIFT);
    }

    /** The places of the loaded dice in play, as bits; 0 if they are fair. */
    int inHand() {
        return inPlay >> HAND_SHIFT & DiceSets.EVERY_DIE;
    }

    /** Returns the die at a position of the roll, counted from 0. */
    public LoadedDie die(int position) {
        int place = placeInLoadout(position);
        return isLoaded() ? rules.loadout(inPlay >> SEAT_SHIFT).die(place)
                : LoadedDie.FAIR;
    }

    /**
     * Returns that die's place in the player's {@link Loadout}, counted from 0.
     * Where all are fair, that is its position.
     */
    public int placeInLoadout(int position) {
        if (position < 0 || position >= dice()) {
            throw new IndexOutOfBoundsException(
                    "There is no die at position " + position + ".");
        }
        return isLoaded() ? LoadedHands.place(inHand(), position) : position;
    }

    /**
     * Returns the dice kept earlier that later ones may add to under
     * {@code extend}; mostly none.
     */
    public Dice group() {
        return DiceSets.dice(groupSet());
    }

    int groupSet() {
        return inPlay >> DICE_BITS & GROUP_MASK;
    }

    private int groupAfter(Keep keep) {
        HouseRule.TurnMemory memory = rules.inForce().memory();
        return memory == null || isHotDice(keep) ? 0
                : memory.groupAfter(this, keep);
    }

    /**
     * Returns a small number, from 0, for all that matters in a turn besides
     * its points. Past their first rolls, one player's turns with the same hand
     * have the same rolls and keeps to come. Index a table by it, but do not
     * store it: a later release may number hands differently.
     */
    public int hand() {
        return hand(isLoaded() ? hands().standard(inHand()) : dice(),
                groupSet());
    }

    private static int hand(int dice, int groupSet) {
        if (groupSet == 0) {
            return dice;
        }
        Dice group = DiceSets.dice(groupSet);
        return dice | (group.size() << DICE_BITS | group.face(0))
                << DiceSets.MAX_DICE;
    }

    /** Returns the {@link #hand()} that a keep leaves. */
    public int handAfter(Keep keep) {
        int left = diceAfter(keep);
        return hand(isLoaded() ? hands().standard(hands().after(inHand(), keep))
                : left, groupAfter(keep));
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
        } else if (keep.bits() >> dice() != 0) {
            return 0;
        }
        int usual = rules.scoring().worthOf(roll(), keep.bits());
        return groupSet() == 0 ? usual
                : rules.inForce().memory().worth(this, keep, usual);
    }

    /** The set of a keep's dice, without its jokers. */
    int setOf(Keep keep) {
        return DiceSets.ofPlain(roll(), keep.bits());
    }

    /** Returns the turn's points with a keep added. */
    public int pointsWith(Keep keep) {
        return Math.min(MAX_POINTS, points + worth(keep));
    }

    /** Tells whether a keep takes the last dice. */
    public boolean isHotDice(Keep keep) {
        return keep.bits() == (1 << dice()) - 1;
    }

    Keep everyDie() {
        return Keep.ofBits((1 << dice()) - 1);
    }

    /**
     * Returns how many dice would be rolled after a keep.
     *
     * @throws IllegalArgumentException if it names a die that is not in play
     */
    public int diceAfter(Keep keep) {
        if (keep.bits() >> dice() != 0) {
            throw new IllegalArgumentException(
                    "The roll has only " + Text.dice(dice()) + ".");
        }
        return isHotDice(keep) ? rules.dice() : dice() - keep.size();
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
        return rules.inForce().keeps().list(this);
    }

    /** The positions of the dice that may be part of a keep, as bits. */
    int mayScore() {
        return (groupSet() | roll().jokerBits()) == 0
                ? rules.scoring().scoringPositions(roll.packed())
                : everyDie().bits();
    }

    /** Tells whether a legal keep may be banked, if the total is enough. */
    public boolean isBankable(Keep keep) {
        return rules.inForce().barToBank(this, keep) == null;
    }

    boolean allows(Keep keep) {
        return hasRoll() && (keep.bits() == bestBits ? bestWorth > 0
                : rules.inForce().keeps().allows(this, keep));
    }

    /** The most that the turn's total may come to. */
    int ceiling() {
        return ceiling;
    }

    /** A roll is a bust when it has no best keep. */
    boolean isBust() {
        return bestWorth == 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Turn that && points == that.points
                && inPlay == that.inPlay && bestBits == that.bestBits
                && Objects.equals(roll, that.roll) && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(points, inPlay, roll);
    }

    @Override
    public String toString() {
        return points + " at stake, " + (roll == null
                ? Text.dice(dice()) + " to roll" : "rolled " + roll);
    }
}
