package dev.dice.core.greed;

import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.English;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.LeavingState;
import dev.dice.core.LoadedDiceState;
import dev.dice.core.OfferingState;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;
import dev.dice.core.Takeover;
import dev.dice.core.steps.StepChecks;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A moment in a game of Greed. Immutable. A roll that is a bust passes the
 * turn at once, so whenever a move is due a legal one exists.
 *
 * <pre>{@code
 * GreedState state = Preset.GREED.rules().start(2)
 *         .roll(Dice.of(1, 1, 5, 2, 3, 6));
 * state = state.play(state.parseMove("keep 1 1"));
 * System.out.println(state.positionText());
 * // greed scores=0,0 turn=200 left=4
 * }</pre>
 */
public final class GreedState
        implements GameState<GreedState, GreedMove>, OfferingState<GreedState>,
        LeavingState<GreedState>, LoadedDiceState {
    private final Standings standings;
    private final Turn turn;

    /** The turn that may be taken over, or null. */
    private final Turn offered;

    GreedState(Standings standings) {
        this(standings, standings.firstTurn(), null);
    }

    private GreedState(Standings standings, Turn turn, Turn offered) {
        this.standings = standings;
        this.turn = turn;
        this.offered = offered;
    }

    /**
     * Reads what {@link #positionText()} writes.
     *
     * @throws IllegalArgumentException naming the cause, if the text is
     * malformed or no game could stand so
     */
    public static GreedState parse(String text) {
        return GreedPosition.read(text);
    }

    /**
     * Returns this state and its rules as one line, such as
     * {@code farkle scores=0,500 turn=350 left=3}.
     */
    public String positionText() {
        return GreedPosition.write(this);
    }

    Standings standings() {
        return standings;
    }

    /**
     * Returns this position with each seat's busts in a row, 0 to 2. They
     * count only where a third one costs something.
     */
    public GreedState withBusts(int... busts) {
        return new GreedState(CheckedPositions.withBusts(standings, busts),
                turn, offered);
    }

    /**
     * Returns this position with points at stake and some dice about to be
     * rolled, which of a {@link Loadout} are the last.
     *
     * @throws IllegalArgumentException if the dice set aside cannot be worth so
     * little, or the numbers are out of range
     * @throws IllegalStateException if the game is over
     */
    public GreedState withTurn(int points, int dice) {
        return new GreedState(standings,
                CheckedPositions.turn(unfinished(), points, dice), null);
    }

    /**
     * Returns this position, before its roll, with a {@link Turn#group()}
     * among the dice set aside.
     *
     * @throws IllegalArgumentException if there can be no such group
     */
    public GreedState withGroup(Dice group) {
        return new GreedState(standings,
                CheckedPositions.withGroup(turn, group), offered);
    }

    /**
     * Returns this position, before its roll, with the dice at these places of
     * the player's {@link Loadout} in hand, counted from 0.
     *
     * @throws IllegalArgumentException unless they are as many as are to roll
     */
    public GreedState withDiceInHand(int... places) {
        return new GreedState(standings,
                CheckedPositions.withDiceInHand(turn, places), offered);
    }

    /**
     * Returns the start of this turn, with the previous player's bank on
     * offer.
     *
     * @throws IllegalArgumentException if the rules would make no such offer
     */
    public GreedState withOffer(Takeover offer) {
        return new GreedState(standings, standings.firstTurn(),
                CheckedPositions.offered(standings, offer));
    }

    Standings unfinished() {
        if (standings.isOver()) {
            throw new IllegalStateException(
                    English.of(new Refusal.NotDue(Phase.OVER)));
        }
        return standings;
    }

    /**
     * Returns the game as it would stand if this turn ended in a bank, whether
     * or not the rules allow that bank.
     *
     * @param points the turn's total
     * @param diceLeft the dice that rolling on would have used, which matter
     * under {@code piggyback}
     * @throws IllegalArgumentException if no turn has such a total, or such
     * dice
     * @throws IllegalStateException if the game is over
     */
    public GreedState afterBank(int points, int diceLeft) {
        CheckedPositions.checkBank(rules(), points, diceLeft);
        unfinished();
        return banked(points, diceLeft);
    }

    private GreedState banked(int points, int diceLeft) {
        Standings after = standings.afterBank(points);
        return new GreedState(after, after.firstTurn(),
                rules().inForce().isOffered(after)
                        ? after.firstTurn().at(points, diceLeft) : null);
    }

    /**
     * Returns the game as it would stand if this turn ended in a bust.
     *
     * @throws IllegalStateException if the game is over
     */
    public GreedState afterBust() {
        return new GreedState(unfinished().afterBust());
    }

    @Override
    public GreedState afterLeaving(int seat) {
        Standings after = Reseating.leave(unfinished(), checked(seat));
        return after.isOver() || seat == seat() ? new GreedState(after)
                : new GreedState(after, turn, offered);
    }

    @Override
    public boolean hasLeft(int seat) {
        return standings.hasLeft(checked(seat));
    }

    /**
     * Returns the same moment in a game of only those who have not left. Their
     * seats keep their order, and are numbered anew from 0. Loaded dice go
     * with their players, so the rules' loadouts may change.
     */
    public GreedState withoutLeavers() {
        if (standings.gone() == 0) {
            return this;
        }
        Standings rest = Reseating.withoutLeavers(standings);
        return new GreedState(rest, turn.as(rest.firstTurn()), offered);
    }

    @Override
    public GreedRules rules() {
        return standings.rules();
    }

    @Override
    public Phase phase() {
        if (turn.hasRoll()) {
            return Phase.MOVE;
        }
        return standings.isOver() ? Phase.OVER : Phase.ROLL;
    }

    @Override
    public int players() {
        return standings.players();
    }

    @Override
    public int seat() {
        return standings.seat();
    }

    @Override
    public int score(int seat) {
        return standings.score(seat);
    }

    @Override
    public int winner() {
        if (!standings.isOver()) {
            throw new IllegalStateException("The game is not over.");
        }
        return seat();
    }

    /** Returns the current player's turn. */
    public Turn turn() {
        return turn;
    }

    /** Tells whether a seat has ever banked. */
    public boolean hasOpened(int seat) {
        return standings.hasOpened(checked(seat));
    }

    /**
     * Returns a seat's busts in a row, counted only where a third one costs
     * something.
     */
    public int busts(int seat) {
        return standings.busts(checked(seat));
    }

    /**
     * Returns how many play before a seat in a round. Unless that
     * {@link GreedRules#roundOrderMatters() matters}, seat 0 counts as the
     * first.
     */
    public int placeInRound(int seat) {
        return standings.placeOf(checked(seat));
    }

    /**
     * Returns the round being played, from 1; 1 unless the rules have fixed
     * rounds and the game goes on.
     */
    public int round() {
        return standings.order().round();
    }

    private int checked(int seat) {
        if (seat < 0 || seat >= players()) {
            throw new IndexOutOfBoundsException(
                    "There is no seat " + seat + ".");
        }
        return seat;
    }

    /**
     * Tells whether this is the current player's last turn to beat the others:
     * somebody has reached the target, or it is the last of the fixed
     * rounds.
     */
    public boolean isFinalRound() {
        return standings.isLastTurn();
    }

    /**
     * Returns the highest score among the current player's opponents; 0 if
     * there are none.
     */
    public int bestOpponentScore() {
        return standings.bestOpponentScore();
    }

    /** Returns the least turn total that the current player may bank. */
    public int leastBank() {
        return standings.leastBank();
    }

    /**
     * Returns the most that the turn's total may come to: 1,000,000,000,
     * unless the target must be hit exactly.
     */
    public int mostTotal() {
        return rules().mostTotal(score(seat()));
    }

    /** Returns why the rules let no turn bank a total now, if they do not. */
    public Optional<Refusal> whyNotBank(int total) {
        return Optional.ofNullable(Refusals.ofTotal(standings, total));
    }

    @Override
    public boolean isBetweenTurns() {
        return turn.points() == 0 && !turn.hasRoll();
    }

    @Override
    public int diceToRoll() {
        return turn.dice();
    }

    @Override
    public Die die() {
        return Die.SIX_SIDED;
    }

    @Override
    public Optional<Takeover> offer() {
        return offered == null ? Optional.empty()
                : Optional.of(new Takeover(offered.points(), offered.dice()));
    }

    @Override
    public GreedState takeOver() {
        if (offered == null) {
            throw IllegalMoveException.of(new Refusal.NoOffer());
        }
        return new GreedState(standings, offered, null);
    }

    @Override
    public boolean hasLoadedDice() {
        return rules().hasLoadedDice();
    }

    @Override
    public Dice draw(Chance chance) {
        StepChecks.check(this, Phase.ROLL);
        return turn.draw(chance);
    }

    @Override
    public Dice markJokers(Dice faces) {
        StepChecks.checkRoll(this, faces);
        return turn.markJokers(faces);
    }

    @Override
    public GreedState roll(Dice faces) {
        Dice dice = markJokers(faces);
        if (rules().scoring().winsUnchecked(dice)) {
            return new GreedState(standings.wonBy(seat()));
        }
        Turn rolled = turn.rolled(dice, mostTotal());
        return rolled.isBust() ? new GreedState(standings.afterBust())
                : new GreedState(standings, rolled, null);
    }

    /**
     * Tells whether a roll would be a bust.
     *
     * @throws IllegalMoveException if that roll is not due
     */
    public boolean isBust(Dice faces) {
        Dice dice = markJokers(faces);
        return !rules().scoring().winsUnchecked(dice)
                && turn.rolled(dice, mostTotal()).isBust();
    }

    /** Tells whether the current player may keep these dice and bank. */
    public boolean mayBank(Keep keep) {
        return turn.allows(keep) && turn.pointsWith(keep) >= leastBank()
                && turn.isBankable(keep);
    }

    /**
     * Returns the keep worth most among those that may be banked, if any
     * may.
     */
    public Optional<Keep> bestBank() {
        Keep keep = turn.isBankable(turn.bestKeep()) ? turn.bestKeep()
                : rules().inForce().keeps().best(turn, true);
        return mayBank(keep) ? Optional.of(keep) : Optional.empty();
    }

    private boolean allows(GreedMove move) {
        return move.banks() ? mayBank(move.keep()) : turn.allows(move.keep());
    }

    @Override
    public List<GreedMove> legalMoves() {
        return MoveLists.legal(turn, leastBank());
    }

    /**
     * Returns a new list of the legal moves, with each choice once. Two keeps
     * are the same choice when they take the same faces and, unless they
     * bank, leave the same {@link Turn#handAfter hand}. The best keep is listed
     * for its choice, and for any other the one with the earliest dice.
     */
    public List<GreedMove> distinctMoves() {
        return MoveLists.distinct(turn, legalMoves());
    }

    /** Returns why a move is illegal, as a type, or nothing if it is legal. */
    public Optional<Refusal> whyIllegal(GreedMove move) {
        return allows(move) ? Optional.empty()
                : Optional.of(Refusals.of(this, move));
    }

    @Override
    public Optional<String> refusal(GreedMove move) {
        Optional<Refusal> why = whyIllegal(move);
        return why.isPresent() ? Optional.of(English.of(why.get()))
                : Optional.empty();
    }

    @Override
    public GreedState play(GreedMove move) {
        if (!allows(move)) {
            throw IllegalMoveException.of(Refusals.of(this, move));
        }
        Keep keep = move.keep();
        return move.banks()
                ? banked(turn.pointsWith(keep), turn.diceAfter(keep))
                : new GreedState(standings, turn.kept(keep), null);
    }

    /**
     * Reads {@code keep 1 5} or {@code bank 1 5}; {@code roll} takes the best
     * keep and a bare {@code bank} the best bank.
     */
    @Override
    public GreedMove parseMove(String text) {
        StepChecks.check(this, Phase.MOVE);
        return Notation.parse(this, text);
    }

    @Override
    public String notation(GreedMove move) {
        return Notation.write(turn.roll(), move);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GreedState that
                && standings.equals(that.standings) && turn.equals(that.turn)
                && Objects.equals(offered, that.offered);
    }

    @Override
    public int hashCode() {
        return Objects.hash(standings, turn);
    }

    @Override
    public String toString() {
        return standings + (standings.isOver() ? " has won" : ": " + turn);
    }
}
