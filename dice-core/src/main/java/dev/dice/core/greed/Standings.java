package dev.dice.core.greed;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * What lasts from turn to turn: the scores, who has opened, the busts in a row
 * and who plays. Immutable.
 */
final class Standings {
    static final int BUSTS_TO_PENALTY = 3;

    private static final int NOBODY = -1;
    private static final int LOWEST_SCORE = -1_000_000;
    private static final int BUST_MASK = 3;

    private final GreedRules rules;
    private final int[] scores;

    /** One bit a seat. */
    private final int opened;

    /** Two bits a seat. */
    private final int busts;

    /** The seat that reached the target first; at the end, the winner. */
    private final int closer;
    private final int seat;
    private final boolean over;

    /** Checks scores that come from outside, and takes the array over. */
    Standings(GreedRules rules, int[] scores, int seat, boolean over) {
        if (seat < 0 || seat >= scores.length) {
            throw new IllegalArgumentException("The seats run from 1 to "
                    + scores.length + ", not " + (seat + 1) + ".");
        }
        int open = 0;
        int first = NOBODY;
        // Whoever follows the mover has waited longest, so was first there.
        for (int i = scores.length - 1; i >= 0; i--) {
            int place = (seat + i) % scores.length;
            check(rules, scores[place], rules.ending() == Ending.IMMEDIATE
                    ? over && i == 0 : over || i > 0);
            if (over && scores[seat]
                    < Math.max(rules.target(), scores[place])) {
                throw new IllegalArgumentException(
                        "A winner has reached the target, and nobody has "
                                + "more.");
            }
            if (scores[place] != 0) {
                open |= 1 << place;
            }
            if (scores[place] >= rules.target()) {
                first = place;
            }
        }
        this.rules = rules;
        this.scores = scores;
        this.seat = seat;
        this.over = over;
        opened = open;
        busts = 0;
        closer = first;
    }

    private Standings(GreedRules rules, int[] scores, int opened, int busts,
            int closer, int seat, boolean over) {
        this.rules = rules;
        this.scores = scores;
        this.opened = opened;
        this.busts = busts;
        this.closer = closer;
        this.seat = seat;
        this.over = over;
    }

    private static void check(GreedRules rules, int score,
            boolean mayHaveTarget) {
        String fault = null;
        if (score % GreedSettings.POINT_STEP != 0) {
            fault = "scores are multiples of 50.";
        } else if (score < 0 && rules.bustPenalty() == 0) {
            fault = "these rules have no bust-penalty.";
        } else if (score < LOWEST_SCORE || score > Turn.MAX_POINTS) {
            fault = "scores run from -1,000,000 to 1,000,000,000.";
        } else if (score >= rules.target() && !mayHaveTarget) {
            fault = "with a target of " + Text.number(rules.target())
                    + " there would be no turn left to play.";
        }
        if (fault != null) {
            throw new IllegalArgumentException("A score of "
                    + Text.number(score) + " is impossible: " + fault);
        }
    }

    /** Takes a 1 for each seat that has banked, and a 0 for the others. */
    Standings withOpened(int[] flags) {
        boolean possible = flags.length == scores.length;
        int open = 0;
        for (int i = 0; possible && i < flags.length; i++) {
            possible = flags[i] == 1 || (flags[i] == 0 && scores[i] <= 0);
            open |= flags[i] << i;
        }
        if (!possible) {
            throw new IllegalArgumentException(
                    "Give 'opened' a 0 or a 1 for each player; whoever has "
                            + "points has opened.");
        }
        return new Standings(rules, scores, open, busts, closer, seat, over);
    }

    Standings withBusts(int[] counts) {
        if (counts.length != scores.length) {
            throw new IllegalArgumentException(
                    "Give one count of busts for each of the " + scores.length
                            + " players.");
        }
        int packed = 0;
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] < 0 || counts[i] >= BUSTS_TO_PENALTY) {
                throw new IllegalArgumentException(
                        "Busts in a row are 0, 1 or 2, not " + counts[i] + ".");
            }
            packed |= counts[i] << (2 * i);
        }
        return new Standings(rules, scores, opened,
                rules.bustPenalty() == 0 ? 0 : packed, closer, seat, over);
    }

    Standings afterBank(int points) {
        return pass(scores[seat] + points, opened | 1 << seat, 0);
    }

    Standings afterBust() {
        int count = rules.bustPenalty() == 0 ? 0 : busts(seat) + 1;
        return pass(scores[seat] - costOfBust(), opened,
                count < BUSTS_TO_PENALTY ? count : 0);
    }

    /** The penalty that a bust would cost the current player now. */
    int costOfBust() {
        return busts(seat) + 1 < BUSTS_TO_PENALTY ? 0
                : Math.min(rules.bustPenalty(), scores[seat] - LOWEST_SCORE);
    }

    private Standings pass(int score, int open, int bustsInARow) {
        int[] changed = score == scores[seat] ? scores : replaced(score);
        int counts = (busts & ~(BUST_MASK << (2 * seat)))
                | bustsInARow << (2 * seat);
        int first = closer == NOBODY && score >= rules.target() ? seat : closer;
        int next = following(seat);
        boolean ends = first != NOBODY
                && (next == first || rules.ending() == Ending.IMMEDIATE);
        int mover = ends ? highest(changed, first) : next;
        return new Standings(rules, changed, open, counts, ends ? mover : first,
                mover, ends);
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

    int bestOpponentScore() {
        int place = following(seat);
        int best = scores[place];
        for (int i = 2; i < scores.length; i++) {
            place = following(place);
            best = Math.max(best, scores[place]);
        }
        return best;
    }

    /**
     * Going round from the closer, an equal total was reached later and so
     * loses.
     */
    private int highest(int[] totals, int first) {
        int best = first;
        for (int i = following(first); i != first; i = following(i)) {
            if (totals[i] > totals[best]) {
                best = i;
            }
        }
        return best;
    }

    private int following(int place) {
        return place + 1 == scores.length ? 0 : place + 1;
    }

    GreedRules rules() {
        return rules;
    }

    int players() {
        return scores.length;
    }

    int score(int place) {
        return scores[place];
    }

    boolean hasOpened(int place) {
        return (opened >> place & 1) != 0;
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

    boolean isFinalRound() {
        return closer != NOBODY && !over;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Standings that
                && Arrays.equals(scores, that.scores) && opened == that.opened
                && busts == that.busts && closer == that.closer
                && seat == that.seat && over == that.over;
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
