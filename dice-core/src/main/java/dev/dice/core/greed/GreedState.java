package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.English;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;
import dev.dice.core.text.Text;
import dev.dice.core.turnorder.TurnOrder;
import java.util.ArrayList;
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
public final class GreedState implements GameState<GreedState, GreedMove> {
    private final Standings standings;
    private final Turn turn;

    GreedState(Standings standings) {
        this(standings, standings.rules().freshTurn());
    }

    private GreedState(Standings standings, Turn turn) {
        this.standings = standings;
        this.turn = turn;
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
     * count only under a bust penalty.
     */
    public GreedState withBusts(int... busts) {
        return new GreedState(standings.withBusts(busts), turn);
    }

    /**
     * Returns this position with points at stake and some dice about to be
     * rolled.
     *
     * @throws IllegalArgumentException if the dice set aside cannot be worth so
     * little, or the numbers are out of range
     * @throws IllegalStateException if the game is over
     */
    public GreedState withTurn(int points, int dice) {
        if (standings.isOver()) {
            throw new IllegalStateException(
                    English.of(new Refusal.NotDue(Phase.OVER)));
        }
        int all = rules().dice();
        if (dice < 1 || dice > all) {
            throw new IllegalArgumentException("These rules roll 1 to " + all
                    + " dice, not " + Text.number(dice) + ".");
        }
        if (points < 0 || points > Turn.MAX_POINTS
                || points % GreedSettings.POINT_STEP != 0) {
            throw new IllegalArgumentException(
                    "A turn's points are a multiple of 50 from 0 to "
                            + "1,000,000,000, not " + Text.number(points)
                            + ".");
        }
        int kept = dice == all && points > 0 ? all : all - dice;
        int least = kept == 0 ? 0 : Math.max(rules().firstThrow(),
                rules().scoring().leastWorth(kept));
        if (points < least) {
            throw new IllegalArgumentException("With " + Text.dice(kept)
                    + " kept, the turn has at least " + Text.number(least)
                    + " points, not " + Text.number(points) + ".");
        }
        return new GreedState(standings, new Turn(rules(), points, dice));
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

    /** Returns a seat's busts in a row, counted only under a bust penalty. */
    public int busts(int seat) {
        return standings.busts(checked(seat));
    }

    private int checked(int seat) {
        if (seat < 0 || seat >= players()) {
            throw new IndexOutOfBoundsException(
                    "There is no seat " + seat + ".");
        }
        return seat;
    }

    /**
     * Tells whether somebody has reached the target, so that this is the
     * current player's last turn.
     */
    public boolean isFinalRound() {
        return standings.isFinalRound();
    }

    /** Returns the highest score among the current player's opponents. */
    public int bestOpponentScore() {
        return standings.bestOpponentScore();
    }

    /** Returns the least turn total that the current player may bank. */
    public int leastBank() {
        return rules().leastBank(standings.hasOpened(seat()));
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
    public GreedState roll(Dice dice) {
        TurnOrder.checkRoll(this, dice);
        Turn rolled = new Turn(turn, dice);
        return rolled.isBust() ? new GreedState(standings.afterBust())
                : new GreedState(standings, rolled);
    }

    /**
     * Tells whether a roll would be a bust.
     *
     * @throws IllegalMoveException if that roll is not due
     */
    public boolean isBust(Dice dice) {
        TurnOrder.checkRoll(this, dice);
        return new Turn(turn, dice).isBust();
    }

    /** Tells whether the current player may keep these dice and bank. */
    public boolean mayBank(Keep keep) {
        return turn.hasRoll() && allows(keep.andBank(), turn.worth(keep));
    }

    /**
     * Returns the keep worth most among those that may be banked, if any
     * may.
     */
    public Optional<Keep> bestBank() {
        Keep keep = turn.richestToBank();
        return mayBank(keep) ? Optional.of(keep) : Optional.empty();
    }

    private boolean allows(GreedMove move, int worth) {
        return turn.allows(worth) && (!move.banks()
                || (turn.plus(worth) >= leastBank() && !mustRoll(move.keep())));
    }

    boolean mustRoll(Keep keep) {
        return rules().hotDice() == HotDice.FORCED && turn.isHotDice(keep);
    }

    @Override
    public List<GreedMove> legalMoves() {
        List<GreedMove> moves = new ArrayList<>();
        if (turn.hasRoll()) {
            for (Keep keep : turn.legalKeeps()) {
                moves.add(keep.andRoll());
                if (mayBank(keep)) {
                    moves.add(keep.andBank());
                }
            }
        }
        return moves;
    }

    /** Returns why a move is illegal, as a type, or nothing if it is legal. */
    public Optional<Refusal> whyIllegal(GreedMove move) {
        return turn.hasRoll() && allows(move, turn.worth(move.keep()))
                ? Optional.empty() : Optional.of(Refusals.of(this, move));
    }

    @Override
    public Optional<String> refusal(GreedMove move) {
        Optional<Refusal> why = whyIllegal(move);
        return why.isPresent() ? Optional.of(English.of(why.get()))
                : Optional.empty();
    }

    @Override
    public GreedState play(GreedMove move) {
        int worth = turn.hasRoll() ? turn.worth(move.keep()) : 0;
        if (!allows(move, worth)) {
            throw IllegalMoveException.of(Refusals.of(this, move));
        }
        if (move.banks()) {
            return new GreedState(standings.afterBank(turn.plus(worth)));
        }
        return new GreedState(standings, new Turn(rules(), turn.plus(worth),
                turn.diceAfter(move.keep())));
    }

    /**
     * Reads {@code keep 1 5} or {@code bank 1 5}; {@code roll} takes the best
     * keep and a bare {@code bank} the best bank.
     */
    @Override
    public GreedMove parseMove(String text) {
        TurnOrder.check(this, Phase.MOVE);
        return Notation.parse(this, text);
    }

    @Override
    public String notation(GreedMove move) {
        return Notation.write(turn.roll(), move);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GreedState that
                && standings.equals(that.standings) && turn.equals(that.turn);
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
