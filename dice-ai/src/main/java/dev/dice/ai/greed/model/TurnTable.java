package dev.dice.ai.greed.model;

import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import java.util.List;

/**
 * The best play of one turn for given stakes, kept for a window of turn
 * totals. Values are gains over a bust, which keeps tiny chances precise.
 * Immutable.
 */
public final class TurnTable {
    private final int from;
    private final int stride;
    private final double bust;

    /** By row: the gain from banking, then from rolling 1, 2... dice. */
    private final double[] gains;
    private final double start;

    /**
     * Solves the turn for the totals from {@code from} up to but excluding
     * {@code to}.
     */
    public TurnTable(TurnModel model, Stakes stakes, int from, int to) {
        this.from = from;
        int dice = model.rules().dice();
        stride = dice + 1;
        bust = stakes.afterBust();
        gains = new double[(to - from) * stride];
        int horizon = model.horizon(stakes, to);
        int least = stakes.leastBank();
        double[] slots = model.newSlots();
        // By row and dice left: the gain from the better of banking and
        // rolling.
        double[] best = new double[(horizon + model.maxGain() - from) * stride];
        boolean forced = model.isForced();
        boolean hope = false;
        for (int total = horizon + model.maxGain() - 1; total >= from;
                total--) {
            int row = (total - from) * stride;
            double bank = total < least ? 0 : stakes.afterBank(total) - bust;
            for (int left = 1; left <= dice; left++) {
                boolean hot = left == dice;
                double roll = 0;
                if (total < horizon && hope) {
                    roll = model.laterThrow(left).expect(best, row, stride,
                            slots);
                } else if (total >= horizon && hot && bank > 0) {
                    roll = bank * model.hotShare();
                }
                best[row + left] = roll > bank || (hot && forced) ? roll : bank;
                if (total < to) {
                    gains[row + left] = roll;
                }
            }
            if (total < to) {
                gains[row] = bank;
            }
            // Until some higher bank gains anything, no roll can.
            hope |= bank > 0;
        }
        start = model.firstThrow().expect(best, 0, stride, slots);
    }

    /** Returns the bytes that a table of so many rows holds, at most. */
    static int bytes(int rows) {
        final int perRow = 56;
        final int overhead = 160;
        return rows * perRow + overhead;
    }

    /** Returns the lowest total that it holds. */
    int from() {
        return from;
    }

    /** Returns the value of a bust. */
    public double afterBust() {
        return bust;
    }

    /** Returns the gain from banking a total. */
    public double bank(int total) {
        return gains[(total - from) * stride];
    }

    /**
     * Returns the gain from rolling some dice with a total at stake; a total
     * of 0 is the turn's first throw.
     */
    public double roll(int total, int dice) {
        return total == 0 ? start : gains[(total - from) * stride + dice];
    }

    /** Returns the gain from a legal move. */
    public double of(Turn turn, GreedMove move) {
        int total = turn.pointsWith(move.keep()) / TurnModel.UNIT;
        return move.banks() ? bank(total)
                : roll(total, turn.diceAfter(move.keep()));
    }

    /**
     * Returns the move that gains most, or null if one with another outcome
     * comes within a tolerance of it.
     */
    public GreedMove clearBest(GreedState state, double tolerance) {
        Turn turn = state.turn();
        List<Keep> keeps = turn.legalKeeps();
        GreedMove best = null;
        int bestCell = -1;
        double most = -1;
        double next = -1;
        for (int i = 0; i < keeps.size(); i++) {
            Keep keep = keeps.get(i);
            int row = (turn.pointsWith(keep) / TurnModel.UNIT - from)
                    * stride;
            int rolling = row + turn.diceAfter(keep);
            boolean banks = gains[row] > gains[rolling] && state.mayBank(keep);
            int cell = banks ? row : rolling;
            double other = gains[row + rolling - cell];
            if (other > next && other <= gains[cell]) {
                next = other;
            }
            if (gains[cell] > most) {
                next = most > next ? most : next;
                most = gains[cell];
                bestCell = cell;
                best = banks ? keep.andBank() : keep.andRoll();
            } else if (cell != bestCell && gains[cell] > next) {
                next = gains[cell];
            }
        }
        return most - next > tolerance ? best : null;
    }
}
