package dev.dice.core.greed;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * What lasts from turn to turn: the scores, who has opened, the busts in a row
 * and who plays. A seat that has left keeps its number and its score, but is
 * passed over and cannot win. Immutable.
 */
final class Standings {
    static final int NOBODY = -1;
    static final int BUSTS_TO_PENALTY = 3;
    static final int LOWEST_SCORE = -1_000_000;

    /** Stands beside the bits of those who have left, once all have stopped. */
    static final int OVER = 1 << Short.SIZE;

    private static final int BUST_MASK = 3;

    private final GreedRules rules;
    private final int[] scores;

    /** One bit a seat. */
    private final int opened;

    /** Two bits a seat. */
    private final int busts;

    /** One bit a seat that has left. An int would make the object larger. */
    private final short gone;

    /** At the end, the winner. Never one that has left. */
    private final int seat;
    private final RoundOrder order;
    private final boolean over;

    // Every move of the turn asks for these, most more than once.
    private final int leastBank;
    private final int bestOpponentScore;
    private final boolean lastTurn;

    /**
     * Takes the array over. {@link CheckedPositions} checks what comes from
     * outside.
     *
     * @param stopped one bit a seat that has left, and {@link #OVER} at the end
     */
    Standings(GreedRules rules, int[] scores, int opened, int busts,
            int stopped, int seat, RoundOrder order) {
        this.rules = rules;
        this.scores = scores;
        this.opened = opened;
        this.busts = busts;
        gone = (short) stopped;
        this.seat = seat;
        this.order = order;
        over = (stopped & OVER) != 0;
        leastBank = rules.inForce().leastBank(scores[seat], hasOpened(seat));
        bestOpponentScore = findBestOpponentScore();
        lastTurn = !over && rules.inForce().end().isLastTurn(this);
    }

    Standings withOpened(int bits) {
        return new Standings(rules, scores, bits, busts, stopped(), seat,
                order);
    }

    Standings withBusts(int[] counts) {
        int packed = 0;
        for (int i = 0; rules.countsBusts() && i < counts.length; i++) {
            packed |= counts[i] << (2 * i);
        }
        return new Standings(rules, scores, opened, packed, stopped(), seat,
                order);
    }

    Standings withOrder(RoundOrder other) {
        return new Standings(rules, scores, opened, busts, stopped(), seat,
                other);
    }

    /** Takes the array over. */
    Standings withScores(int[] others) {
        return new Standings(rules, others, opened, busts, stopped(), seat,
                order);
    }

    Standings withGone(int bits) {
        return new Standings(rules, scores, opened, busts,
                bits | (stopped() & OVER),
                seat, order);
    }

    Standings afterBank(int points) {
        return pass(Math.min(Turn.MAX_POINTS, scores[seat] + points),
                opened | 1 << seat, 0, gone);
    }

    /** Takes points away in place of a turn, as a table may decide to. */
    Standings afterFine(int points) {
        return pass(Math.max(LOWEST_SCORE, scores[seat] - points), opened, 0,
                gone);
    }

    /** Uses up the turn, and leaves the busts in a row as they are. */
    Standings afterSkip() {
        return pass(scores[seat], opened, busts(seat), gone);
    }

    /** Takes a seat that has not left, and is not the only one. */
    Standings afterLeaving(int leaver) {
        int bits = gone | 1 << leaver;
        Standings next = leaver == seat
                ? pass(scores[seat], opened, busts(seat), bits)
                : withGone(bits);
        return next.following(next.seat) == next.seat ? next.wonBy(next.seat)
                : next;
    }

    Standings afterBust() {
        int count = rules.countsBusts() ? busts(seat) + 1 : 0;
        return pass(scores[seat] - costOfBust(), opened,
                count < BUSTS_TO_PENALTY ? count : 0, gone);
    }

    /** The points that a bust would cost the current player now. */
    int costOfBust() {
        return busts(seat) + 1 < BUSTS_TO_PENALTY ? 0
                : scores[seat] - rules.afterThirdBust(scores[seat]);
    }

    Standings wonBy(int winner) {
        return new Standings(rules, scores, opened, busts, gone | OVER, winner,
                RoundOrder.IRRELEVANT);
    }

    private Standings pass(int score, int open, int bustsInARow,
            int leavers) {
        int[] changed = score == scores[seat] ? scores : replaced(score);
        int counts = (busts & ~(BUST_MASK << (2 * seat)))
                | bustsInARow << (2 * seat);
        int following = following(seat);
        Standings next = new Standings(rules, changed, open, counts, leavers,
                following,
                rules.rounds() == 0 ? order
                        : order.after(seat, following, score != scores[seat],
                                changed));
        int winner = rules.inForce().end().winner(next);
        return winner == NOBODY ? next : next.wonBy(winner);
    }

    /** For so few scores, a loop is quicker than the library's copy. */
    private int[] replaced(int score) {
        int[] changed = new int[scores.length];
        for (int i = 0; i < changed.length; i++) {
            changed[i] = scores[i];
        }
        changed[seat] = score;
        return changed;
    }

    int leastBank() {
        return leastBank;
    }

    /** With no opponent, 0. */
    int bestOpponentScore() {
        return bestOpponentScore;
    }

    private int findBestOpponentScore() {
        int place = following(seat);
        int best = place == seat ? 0 : scores[place];
        for (place = following(place); place != seat;
                place = following(place)) {
            best = Math.max(best, scores[place]);
        }
        return best;
    }

    /**
     * The seat with the highest score; of equals, the first from the current
     * player on.
     */
    int firstHighest() {
        int best = seat;
        for (int i = following(seat); i != seat; i = following(i)) {
            if (scores[i] > scores[best]) {
                best = i;
            }
        }
        return best;
    }

    private int following(int place) {
        int next = place + 1 == scores.length ? 0 : place + 1;
        return gone != 0 && hasLeft(next) ? following(next) : next;
    }

    /** Whether the current player is the first of a round. */
    boolean startsRound() {
        int starter = order.starter();
        return seat == (hasLeft(starter) ? following(starter) : starter);
    }

    /** How many play before a seat in a round. */
    int placeOf(int someSeat) {
        return order.placeOf(someSeat, scores.length);
    }

    GreedRules rules() {
        return rules;
    }

    /** The current player's turn, before its first roll. */
    Turn firstTurn() {
        return rules.firstTurn(seat);
    }

    RoundOrder order() {
        return order;
    }

    int players() {
        return scores.length;
    }

    int score(int place) {
        return scores[place];
    }

    int[] scores() {
        return Arrays.copyOf(scores, scores.length);
    }

    boolean hasOpened(int place) {
        return (opened >> place & 1) != 0;
    }

    boolean hasLeft(int place) {
        return (gone >> place & 1) != 0;
    }

    /** One bit a seat that has left. */
    int gone() {
        return gone;
    }

    private int stopped() {
        return over ? gone | OVER : gone;
    }

    int busts(int place) {
        return busts >> (2 * place) & BUST_MASK;
    }

    int seat() {
        return seat;
    }

    boolean isOver() {
        return over;
    }

    boolean isLastTurn() {
        return lastTurn;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Standings that
                && Arrays.equals(scores, that.scores) && opened == that.opened
                && busts == that.busts && gone == that.gone
                && seat == that.seat
                && order.equals(that.order) && over == that.over;
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(scores), opened, busts, seat);
    }

    @Override
    public String toString() {
        List<Integer> list = new ArrayList<>();
        for (int score : scores) {
            list.add(score);
        }
        return "scores " + Text.join(" ", list) + ", seat " + seat;
    }
}
