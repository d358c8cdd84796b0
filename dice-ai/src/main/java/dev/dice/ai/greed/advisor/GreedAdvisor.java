package dev.dice.ai.greed.advisor;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.estimate.MultiplayerAdvisor;
import dev.dice.ai.greed.estimate.EstimatedOutlook;
import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.model.TurnTableCache;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.ai.greed.strategy.Endgame;
import dev.dice.ai.greed.strategy.MaxScore;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.TakeoverStrategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * Advice for Greed: the best play of the current turn, given what its endings
 * are worth by a solved {@link WinTable} or else by estimate.
 */
public final class GreedAdvisor implements Advisor<GreedState, GreedMove>,
        TakeoverStrategy<GreedState, GreedMove>,
        MultiplayerAdvisor<GreedState, GreedMove> {
    private final TurnModel model;
    private final WinTable winTable;
    private final EstimatedOutlook estimate;
    private final MaxScore maxScore;
    private final TurnTableCache solvedTables;
    private final TurnTableCache estimatedTables;
    private final TableMemory memory;
    private GreedAdvisor reseated;

    /**
     * Takes the solved two-player game, or null, and the memory that turn
     * tables may use.
     */
    public GreedAdvisor(TurnModel model, WinTable winTable,
            TableMemory memory) {
        this(model, winTable, EstimatedOutlook.full(model), memory, memory);
    }

    /**
     * Keeps the tables that break ties apart, as in a small memory a turn's
     * two tables would evict each other.
     */
    GreedAdvisor(TurnModel model, WinTable winTable, EstimatedOutlook estimate,
            TableMemory memory, TableMemory forTies) {
        this.model = model;
        this.winTable = winTable;
        this.memory = memory;
        maxScore = new MaxScore(model, forTies);
        this.estimate = estimate;
        solvedTables = winTable == null ? null : new TurnTableCache(model,
                winTable, "solved to " + winTable.tolerance(), memory);
        estimatedTables =
                new TurnTableCache(model, estimate, "estimated", memory);
    }

    /**
     * Builds what a game of so many players would otherwise build at its first
     * decision.
     */
    void prepare(int players, BuildProgress progress) {
        GreedState start = rules().start(players);
        if (players > 1) {
            if (!isSolved(start)) {
                estimate.prepare(progress);
            }
            table(start);
        }
        maxScore.table(start);
    }

    private boolean isSolved(GreedState state) {
        return winTable != null && winTable.covers(state);
    }

    @Override
    public GreedRules rules() {
        return model.rules();
    }

    @Override
    public boolean isExact(GreedState state) {
        RulesCheck.check(rules(), state);
        return isSolved(state) && winTable.isExact(state);
    }

    private TurnTable table(GreedState whole) {
        RulesCheck.check(rules(), whole);
        GreedState state = whole.withoutLeavers();
        if (!state.rules().equals(rules())) {
            return reseated(state).table(state);
        }
        return (isSolved(state) ? solvedTables : estimatedTables).get(state);
    }

    /** Loaded dice follow their players to new seats, which makes new rules. */
    private synchronized GreedAdvisor reseated(GreedState state) {
        if (state.rules().equals(rules())) {
            return this;
        } else if (reseated == null
                || !reseated.rules().equals(state.rules())) {
            reseated = new GreedAdvisor(
                    TurnModel.of(state.rules(), model.lookahead()), null,
                    memory);
        }
        return reseated;
    }

    @Override
    public double[] chances(GreedState state, double moverChance) {
        GreedState rest = state.withoutLeavers();
        double[] shared = reseated(rest).share(rest, moverChance);
        double[] chances = new double[state.players()];
        int next = 0;
        for (int seat = 0; seat < chances.length; seat++) {
            chances[seat] = state.hasLeft(seat) ? 0 : shared[next++];
        }
        return chances;
    }

    private double[] share(GreedState state, double moverChance) {
        GreedState next =
                state.phase() == Phase.MOVE ? state.play(choose(state, null))
                        : state.offer().isPresent() && takesOver(state, null)
                                ? state.takeOver() : state;
        double[] chances = new double[state.players()];
        if (next.phase() == Phase.OVER) {
            chances[next.winner()] = 1;
        } else {
            chances = next.seat() == state.seat() ? estimate.chancesAfter(next)
                    : chances(next, winChance(next));
        }
        double others = 0;
        for (int seat = 0; seat < chances.length; seat++) {
            others += seat == state.seat() ? 0 : chances[seat];
        }
        for (int seat = 0; seat < chances.length; seat++) {
            chances[seat] = seat == state.seat() ? moverChance
                    : (1 - moverChance)
                            * (others == 0 ? 1.0 / (chances.length - 1)
                                    : chances[seat] / others);
        }
        return chances;
    }

    private static double chance(TurnTable table, double gain) {
        return Math.max(0, Math.min(1, table.afterBust() + gain));
    }

    @Override
    public double winChance(GreedState state) {
        if (state.phase() == Phase.OVER || isAlone(state)) {
            return 1;
        }
        TurnTable table = table(state);
        if (state.phase() == Phase.MOVE) {
            return chance(table, bestGain(table, state, state.legalMoves()));
        }
        return chance(table,
                Math.max(table.roll(state.turn()), gainOfOffer(state)));
    }

    /** One who plays alone is sure to win, and plays for points. */
    private boolean isAlone(GreedState state) {
        RulesCheck.check(rules(), state);
        return state.players() == 1;
    }

    private double gainOfOffer(GreedState state) {
        if (!state.offer().isPresent()) {
            return 0;
        }
        GreedState taken = state.takeOver();
        return table(taken).roll(taken.turn());
    }

    @Override
    public boolean takesOver(GreedState state, Chance unused) {
        double more = gainOfOffer(state) - table(state).roll(state.turn());
        return Math.abs(more) > tolerance(state) ? more > 0
                : maxScore.takesOver(state, unused);
    }

    private static double bestGain(TurnTable table, GreedState state,
            List<GreedMove> moves) {
        double best = -1;
        for (int i = 0; i < moves.size(); i++) {
            best = Math.max(best, table.gain(state.turn(), moves.get(i)));
        }
        return best;
    }

    private double tolerance(GreedState state) {
        return isSolved(state) ? winTable.tolerance() : WinTable.EXACT;
    }

    @Override
    public double winChance(GreedState state, GreedMove move) {
        state.play(move);
        if (isAlone(state)) {
            return 1;
        }
        TurnTable table = table(state);
        double best = bestGain(table, state, state.legalMoves());
        double gain = table.gain(state.turn(), move);
        return chance(table, gain >= best - tolerance(state) ? best : gain);
    }

    /**
     * Of equally good moves, as in a hopeless or a won game, it takes the one
     * that scores most.
     */
    @Override
    public GreedMove choose(GreedState state, Chance unused) {
        GreedMove chosen = isAlone(state) ? maxScore.choose(state, unused)
                : Endgame.winningBank(state);
        if (chosen != null) {
            return chosen;
        }
        TurnTable table = table(state);
        chosen = table.clearBest(state, tolerance(state));
        if (chosen != null) {
            return chosen;
        }
        List<GreedMove> moves = state.legalMoves();
        double enough = bestGain(table, state, moves) - tolerance(state);
        for (GreedMove move : moves) {
            if (table.gain(state.turn(), move) >= enough
                    && (chosen == null || scoresMore(state, move, chosen))) {
                chosen = move;
            }
        }
        return chosen;
    }

    private boolean scoresMore(GreedState state, GreedMove move,
            GreedMove other) {
        Turn turn = state.turn();
        int richer = turn.worth(move.keep()) - turn.worth(other.keep());
        if (richer == 0 && move.then() == other.then()
                && turn.handAfter(move.keep())
                        == turn.handAfter(other.keep())) {
            return false;
        }
        // With so much at stake max-score nearly always takes the most and
        // banks, and a phone is spared solving the turn twice.
        if (model.lookahead() == Lookahead.BRIEF
                && estimatedTables.isRich(turn)) {
            int better = haste(state, move) - haste(state, other);
            return better > 0 || (better == 0 && richer > 0);
        }
        TurnTable points = maxScore.table(state);
        double more = points.gain(turn, move) - points.gain(turn, other);
        return more > 0 || (more == 0 && richer > 0 && !move.banks());
    }

    /** Ranks a bank above a roll, unless it loses the game. */
    private static int haste(GreedState state, GreedMove move) {
        if (!move.banks()) {
            return 0;
        }
        return state.turn().pointsWith(move.keep())
                < Endgame.leastUsefulBank(state) ? -1 : 1;
    }

    @Override
    public List<RatedMove<GreedMove>> rank(GreedState state) {
        if (state.phase() != Phase.MOVE) {
            return List.of();
        }
        List<RatedMove<GreedMove>> ranked = new ArrayList<>();
        boolean alone = isAlone(state);
        TurnTable table = alone ? maxScore.table(state) : table(state);
        double best = bestGain(table, state, state.legalMoves());
        for (GreedMove move : table.ranked(state, choose(state, null))) {
            double gain = table.gain(state.turn(), move);
            ranked.add(new RatedMove<>(move,
                    alone ? 1 : chance(table,
                            ranked.isEmpty() || gain >= best - tolerance(state)
                                    ? best : gain)));
        }
        return List.copyOf(ranked);
    }

    @Override
    public double luck(GreedState state, Dice roll) {
        GreedState after = state.roll(roll);
        if (isAlone(state)) {
            return 0;
        }
        TurnTable table = table(state);
        return (state.isBust(roll) ? table.afterBust() : winChance(after))
                - chance(table, table.roll(state.turn()));
    }
}
