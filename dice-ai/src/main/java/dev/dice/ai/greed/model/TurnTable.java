package dev.dice.ai.greed.model;

import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * The part of some {@link TurnValues} that is kept for choosing moves: the
 * gains over a bust, for a window of turn totals. Immutable.
 */
public final class TurnTable {
    private final TurnModel model;
    private final int from;
    private final int banks;
    private final int stride;
    private final double bust;

    /**
     * By row: the gain from banking, under piggyback by the dice left, and
     * then from rolling at each node.
     */
    private final double[] gains;
    private final double start;

    /**
     * Solves the turn for the totals from {@code from} up to but excluding
     * {@code to}.
     */
    public TurnTable(TurnModel model, Stakes stakes, int from, int to) {
        this.model = model;
        this.from = from;
        TurnValues values = new TurnValues(model, stakes, from, to);
        banks = model.banksPerTotal();
        stride = banks + model.graph().size();
        bust = stakes.afterBust();
        gains = new double[(to - from) * stride];
        int cell = 0;
        for (int total = from; total < to; total++) {
            for (int i = 0; i < stride; i++) {
                gains[cell++] = i < banks ? values.bank(total, i + 1)
                        : values.roll(total, i - banks);
            }
        }
        start = from == 0 ? values.start() : 0;
    }

    /** Returns the lowest total that it holds. */
    int from() {
        return from;
    }

    /** Returns the value of a bust. */
    public double afterBust() {
        return bust;
    }

    /** Returns the gain from banking a total with some dice left. */
    public double bank(int total, int diceLeft) {
        return gains[(total - from) * stride + (banks == 1 ? 0 : diceLeft - 1)];
    }

    /**
     * Returns the gain from rolling at a node with a total at stake; a total
     * of 0 is the turn's first roll.
     */
    public double roll(int total, int node) {
        return total == 0 ? start
                : gains[(total - from) * stride + banks + node];
    }

    /** Returns the gain from the roll that a turn is about to make. */
    public double roll(Turn turn) {
        return roll(model.units(turn.points()), model.graph().nodeOf(turn));
    }

    /** Returns the gain from a legal move. */
    public double gain(Turn turn, GreedMove move) {
        int total = model.units(turn.pointsWith(move.keep()));
        return move.banks() ? bank(total, turn.diceAfter(move.keep()))
                : roll(total, model.graph().nodeAfter(turn, move.keep()));
    }

    /**
     * Returns the move that gains most, or null if one with another outcome
     * comes within a tolerance of it.
     */
    public GreedMove clearBest(GreedState state, double tolerance) {
        Turn turn = state.turn();
        List<Keep> keeps = turn.legalKeeps();
        int step = model.rules().pointStep();
        GreedMove best = null;
        int bestCell = -1;
        double most = -1;
        double next = -1;
        for (int i = 0; i < keeps.size(); i++) {
            Keep keep = keeps.get(i);
            int row = (turn.pointsWith(keep) / step - from) * stride;
            int banking = banks == 1 ? row : row + turn.diceAfter(keep) - 1;
            int rolling = row + banks + model.graph().nodeAfter(turn, keep);
            boolean stops =
                    gains[banking] > gains[rolling] && state.mayBank(keep);
            int cell = stops ? banking : rolling;
            double other = gains[banking + rolling - cell];
            if (other > next && other <= gains[cell]) {
                next = other;
            }
            if (gains[cell] > most) {
                next = most > next ? most : next;
                most = gains[cell];
                bestCell = cell;
                best = stops ? keep.andBank() : keep.andRoll();
            } else if (cell != bestCell && gains[cell] > next) {
                next = gains[cell];
            }
        }
        return most - next > tolerance ? best : null;
    }

    /**
     * Lists a first move, and then each other distinct move, by falling
     * gain.
     */
    public List<GreedMove> ranked(GreedState state, GreedMove first) {
        Turn turn = state.turn();
        List<GreedMove> ranked = new ArrayList<>();
        ranked.add(first);
        for (GreedMove move : state.distinctMoves()) {
            if (!move.equals(first)) {
                ranked.add(move);
                for (int at = ranked.size() - 1;
                        at > 1 && gain(turn, ranked.get(at - 1))
                                < gain(turn, move);
                        at--) {
                    ranked.set(at, ranked.set(at - 1, move));
                }
            }
        }
        return ranked;
    }
}
