package dev.dice.ai.greed.advisor;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.estimate.EstimatedStakes;
import dev.dice.ai.greed.estimate.RaceEstimate;
import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.Stakes;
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
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * Advice for Greed: the best play of the current turn, given what its endings
 * are worth by a solved {@link WinTable} or else by estimate.
 */
public final class GreedAdvisor implements Advisor<GreedState, GreedMove> {
    /**
     * A seat's busts in a row and whether it has opened take this many
     * codes.
     */
    private static final int STANDING_CODES = 8;

    private final TurnModel model;
    private final WinTable winTable;
    private final MaxScore maxScore;
    private final TurnTableCache tables;
    private RaceEstimate race;

    /**
     * Takes the solved two-player game, or null, and the memory that turn
     * tables may use.
     */
    public GreedAdvisor(TurnModel model, WinTable winTable,
            TableMemory memory) {
        this(model, winTable, memory, memory);
    }

    /**
     * Keeps the tables that break ties apart, as in a small memory a turn's
     * two tables would evict each other.
     */
    GreedAdvisor(TurnModel model, WinTable winTable, TableMemory memory,
            TableMemory forTies) {
        this.model = model;
        this.winTable = winTable;
        maxScore = new MaxScore(model, forTies);
        tables = new TurnTableCache(model, winTable == null ? "estimated"
                : "solved to " + winTable.tolerance(), memory);
    }

    /**
     * Builds what a game of so many players would otherwise build at its first
     * decision.
     */
    void prepare(int players, BuildProgress progress) {
        GreedState start = rules().start(players);
        if (!isSolved(start)) {
            race(progress);
        }
        table(start);
        maxScore.table(start);
    }

    private boolean isSolved(GreedState state) {
        return winTable != null && state.players() == 2;
    }

    @Override
    public GreedRules rules() {
        return model.rules();
    }

    @Override
    public boolean isExact(GreedState state) {
        RulesCheck.check(rules(), state);
        return isSolved(state) && winTable.tolerance() <= WinTable.EXACT;
    }

    private TurnTable table(GreedState state) {
        RulesCheck.check(rules(), state);
        int[] position = new int[state.players()];
        for (int i = 0; i < position.length; i++) {
            int seat = (state.seat() + i) % position.length;
            position[i] = TurnModel.units(state.score(seat));
            if (!isSolved(state)) {
                position[i] =
                        position[i] * STANDING_CODES + state.busts(seat) * 2
                                + (state.hasOpened(seat) ? 1 : 0);
            }
        }
        return tables.get(position, state, this::stakes);
    }

    private Stakes stakes(GreedState state) {
        if (state.isFinalRound()) {
            return new EstimatedStakes(model, state, null);
        }
        if (!isSolved(state)) {
            return new EstimatedStakes(model, state, race(percent -> {
            }));
        }
        return winTable.stakes(TurnModel.units(state.score(state.seat())),
                TurnModel.units(state.score(1 - state.seat())));
    }

    private synchronized RaceEstimate race(BuildProgress progress) {
        if (race == null) {
            race = new RaceEstimate(model, progress);
        }
        return race;
    }

    private static double chance(TurnTable table, double gain) {
        return Math.max(0, Math.min(1, table.afterBust() + gain));
    }

    @Override
    public double winChance(GreedState state) {
        if (state.phase() == Phase.OVER) {
            return 1;
        }
        TurnTable table = table(state);
        return chance(table,
                state.phase() == Phase.MOVE
                        ? bestGain(table, state, state.legalMoves())
                        : table.roll(TurnModel.units(state.turn().points()),
                                state.diceToRoll()));
    }

    private static double bestGain(TurnTable table, GreedState state,
            List<GreedMove> moves) {
        double best = -1;
        for (int i = 0; i < moves.size(); i++) {
            best = Math.max(best, table.of(state.turn(), moves.get(i)));
        }
        return best;
    }

    private double tolerance(GreedState state) {
        return isSolved(state) ? winTable.tolerance() : WinTable.EXACT;
    }

    @Override
    public double winChance(GreedState state, GreedMove move) {
        state.play(move);
        TurnTable table = table(state);
        double best = bestGain(table, state, state.legalMoves());
        double gain = table.of(state.turn(), move);
        return chance(table, gain >= best - tolerance(state) ? best : gain);
    }

    /**
     * Of equally good moves, as in a hopeless or a won game, it takes the one
     * that scores most.
     */
    @Override
    public GreedMove choose(GreedState state, Chance unused) {
        GreedMove chosen = Endgame.winningBank(state);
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
            if (table.of(state.turn(), move) >= enough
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
                && move.keep().size() == other.keep().size()) {
            return false;
        }
        // With so much at stake max-score nearly always takes the most and
        // banks, and a phone is spared solving the turn twice.
        if (model.lookahead() == Lookahead.BRIEF
                && TurnTableCache.isRich(turn)) {
            int better = haste(state, move) - haste(state, other);
            return better > 0 || (better == 0 && richer > 0);
        }
        TurnTable points = maxScore.table(state);
        double more = points.of(turn, move) - points.of(turn, other);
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
        Dice roll = state.turn().roll();
        TurnTable table = table(state);
        GreedMove chosen = choose(state, null);
        double best = bestGain(table, state, state.legalMoves());
        ranked.add(new RatedMove<>(chosen, chance(table, best)));
        for (GreedMove move : state.legalMoves()) {
            if (move.equals(chosen) || !Keep.of(move.keep().from(roll), roll)
                    .equals(move.keep())) {
                continue;
            }
            double gain = table.of(state.turn(), move);
            RatedMove<GreedMove> rated = new RatedMove<>(move, chance(table,
                    gain >= best - tolerance(state) ? best : gain));
            ranked.add(rated);
            for (int at = ranked.size() - 1;
                    ranked.get(at - 1).winChance() < rated.winChance(); at--) {
                ranked.set(at, ranked.set(at - 1, rated));
            }
        }
        return List.copyOf(ranked);
    }

    @Override
    public double luck(GreedState state, Dice roll) {
        GreedState after = state.roll(roll);
        return (after.phase() == Phase.MOVE ? winChance(after)
                : table(state).afterBust()) - winChance(state);
    }
}
