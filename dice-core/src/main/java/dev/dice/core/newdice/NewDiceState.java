package dev.dice.core.newdice;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.English;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.LeavingState;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;
import dev.dice.core.steps.StepChecks;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A moment in A New Dice Game. Immutable. A round goes: pick the dice, pick
 * the sides, roll, roll.
 *
 * <pre>{@code
 * NewDiceState state = NewDiceRules.STANDARD.start(2)
 *         .play(new Pick(3)).play(new Pick(6))
 *         .roll(Dice.of(4, 4, 1)).roll(Dice.of(6, 2, 3));
 * System.out.println(state.score(0)); // 2
 * }</pre>
 */
public final class NewDiceState
        implements GameState<NewDiceState, Pick>, LeavingState<NewDiceState> {
    private static final int NOBODY = -1;

    private final NewDiceRules rules;
    private final int[] scores;
    private final long round;

    /** 0 until picked. */
    private final int dice;

    /** Null until picked. */
    private final Die die;

    /** Null until rolled. */
    private final Dice firstRoll;

    private final int leaver;

    NewDiceState(NewDiceRules rules, int[] scores, long round, int dice,
            Die die, Dice firstRoll) {
        this(rules, scores, round, dice, die, firstRoll, NOBODY);
    }

    private NewDiceState(NewDiceRules rules, int[] scores, long round, int dice,
            Die die, Dice firstRoll, int leaver) {
        this.leaver = leaver;
        this.rules = rules;
        this.scores = scores;
        this.round = round;
        this.dice = dice;
        this.die = die;
        this.firstRoll = firstRoll;
    }

    /**
     * Reads what {@link #positionText()} writes.
     *
     * @throws IllegalArgumentException naming the cause, if the text is
     * malformed or no game could stand so
     */
    public static NewDiceState parse(String text) {
        return NewDicePosition.read(text);
    }

    /**
     * Returns this state and its rules as one line, such as
     * {@code new-dice scores=12,40 round=6 dice=8}.
     */
    public String positionText() {
        return NewDicePosition.write(this);
    }

    @Override
    public NewDiceRules rules() {
        return rules;
    }

    @Override
    public Phase phase() {
        if (leaver != NOBODY
                || Math.max(scores[0], scores[1]) >= rules.target()) {
            return Phase.OVER;
        }
        return die == null ? Phase.MOVE : Phase.ROLL;
    }

    @Override
    public int players() {
        return 2;
    }

    /** Returns the round's number, from 1. */
    public long round() {
        return round;
    }

    /** Returns the seat that picks the dice and rolls first in this round. */
    public int starter() {
        return (int) ((round - 1) % 2);
    }

    /**
     * Tells whether the next pick is the number of dice; otherwise it is the
     * number of sides.
     */
    public boolean picksDice() {
        return dice == 0;
    }

    /** Returns the lowest pick allowed next. */
    public int minPick() {
        return picksDice() ? 1 : 2;
    }

    /** Returns the highest pick allowed next. */
    public int maxPick() {
        return picksDice() ? rules.maxDice() : rules.maxSides();
    }

    /**
     * Returns the starter's roll while the other player has yet to answer
     * it.
     */
    public Optional<Dice> firstRoll() {
        return firstRoll == null ? Optional.empty() : Optional.of(firstRoll);
    }

    @Override
    public int seat() {
        if (phase() == Phase.OVER) {
            return leaver != NOBODY ? 1 - leaver
                    : scores[0] > scores[1] ? 0 : 1;
        }
        boolean starts = picksDice() || (die != null && firstRoll == null);
        return starts ? starter() : 1 - starter();
    }

    @Override
    public int score(int seat) {
        return scores[seat];
    }

    @Override
    public int winner() {
        if (phase() != Phase.OVER) {
            throw new IllegalStateException("The game is not over.");
        }
        return seat();
    }

    @Override
    public NewDiceState afterLeaving(int seat) {
        if (phase() == Phase.OVER) {
            throw new IllegalStateException(
                    English.of(new Refusal.NotDue(Phase.OVER)));
        } else if (seat != 0 && seat != 1) {
            throw new IndexOutOfBoundsException(
                    "There is no seat " + seat + ".");
        }
        return new NewDiceState(rules, scores, round, 0, null, null, seat);
    }

    @Override
    public boolean hasLeft(int seat) {
        return leaver != NOBODY && seat == leaver;
    }

    @Override
    public boolean isBetweenTurns() {
        return picksDice();
    }

    /**
     * Returns the number of dice picked in this round, or 0 before the
     * pick.
     */
    @Override
    public int diceToRoll() {
        return dice;
    }

    /**
     * Returns the die picked in this round.
     *
     * @throws IllegalStateException before the pick
     */
    @Override
    public Die die() {
        if (die == null) {
            throw new IllegalStateException("The sides have not been picked.");
        }
        return die;
    }

    @Override
    public NewDiceState roll(Dice roll) {
        StepChecks.checkRoll(this, roll);
        StepChecks.checkFair(roll);
        if (firstRoll == null) {
            return new NewDiceState(rules, scores, round, dice, die, roll);
        }
        int margin = new Round(firstRoll, roll).margin();
        int[] changed = {scores[0], scores[1]};
        changed[starter()] += Math.max(0, margin);
        changed[1 - starter()] += Math.max(0, -margin);
        return new NewDiceState(rules, changed, round + 1, 0, null, null);
    }

    @Override
    public List<Pick> legalMoves() {
        List<Pick> picks = new ArrayList<>();
        if (phase() == Phase.MOVE) {
            for (int number = minPick(); number <= maxPick(); number++) {
                picks.add(new Pick(number));
            }
        }
        return picks;
    }

    /** Returns why a pick is illegal, as a type, or nothing if it is legal. */
    public Optional<Refusal> whyIllegal(Pick pick) {
        if (phase() != Phase.MOVE) {
            return Optional.of(new Refusal.NotDue(phase()));
        }
        return allows(pick.number()) ? Optional.empty()
                : Optional.of(outOfRange(pick.number()));
    }

    @Override
    public Optional<String> refusal(Pick pick) {
        Optional<Refusal> why = whyIllegal(pick);
        return why.isPresent() ? Optional.of(English.of(why.get()))
                : Optional.empty();
    }

    private boolean allows(long number) {
        return number >= minPick() && number <= maxPick();
    }

    private Refusal outOfRange(long number) {
        return picksDice() ? new Refusal.DiceOutOfRange(number, maxPick())
                : new Refusal.SidesOutOfRange(number, maxPick());
    }

    private String unit() {
        return picksDice() ? "dice" : "sides";
    }

    @Override
    public NewDiceState play(Pick pick) {
        Optional<Refusal> refusal = whyIllegal(pick);
        if (refusal.isPresent()) {
            throw IllegalMoveException.of(refusal.get());
        }
        return picksDice()
                ? new NewDiceState(rules, scores, round, pick.number(), null,
                        null)
                : new NewDiceState(rules, scores, round, dice,
                        new Die(pick.number()), null);
    }

    /**
     * Reads a number, alone or after the word {@code dice} or
     * {@code sides}.
     */
    @Override
    public Pick parseMove(String text) {
        StepChecks.check(this, Phase.MOVE);
        long number = Text.parseNumber(Text.firstWord(text).equals(unit())
                ? Text.afterFirstWord(text) : text);
        if (!allows(number)) {
            throw IllegalMoveException.of(outOfRange(number));
        }
        return new Pick((int) number);
    }

    @Override
    public String notation(Pick pick) {
        if (phase() != Phase.MOVE) {
            throw new IllegalStateException(
                    English.of(new Refusal.NotDue(phase())));
        }
        return unit() + " " + pick.number();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NewDiceState that
                && Arrays.equals(scores, that.scores) && round == that.round
                && dice == that.dice && Objects.equals(die, that.die)
                && Objects.equals(firstRoll, that.firstRoll)
                && leaver == that.leaver && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(scores[0], scores[1], (int) round, dice, die,
                firstRoll);
    }

    @Override
    public String toString() {
        return "scores " + scores[0] + " " + scores[1] + ", round " + round
                + (picksDice() ? ""
                        : ": " + dice
                                + (die == null ? " dice" : die.toString()))
                + (firstRoll == null ? "" : ", rolled " + firstRoll);
    }
}
