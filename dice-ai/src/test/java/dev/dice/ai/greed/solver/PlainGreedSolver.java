package dev.dice.ai.greed.solver;

import dev.dice.core.Phase;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The oracle and baseline: the two-player game by its definition, over the
 * engine's own states.
 */
public final class PlainGreedSolver {
    /**
     * Where a last turn follows the target, a turn is weighed so many points
     * past it.
     */
    private static final int PAST_TARGET = 12_000;
    private static final double SETTLED = 1e-11;
    private static final double EVEN = 0.5;
    private static final int MAX_REPEATS = 100_000;

    private final PlainTurn.Moves moves = new PlainTurn.Moves();
    private final int lowest;
    private final int step;

    /** The mover's chance in each state between turns. */
    private final Map<GreedState, double[]> chances = new HashMap<>();
    private final Map<Integer, List<GreedState>> bySum =
            new TreeMap<>(Comparator.reverseOrder());
    private final Map<List<Integer>, Double> lastTurns = new HashMap<>();

    private PlainGreedSolver(GreedRules rules, int lowest) {
        this.lowest = lowest;
        step = rules.pointStep();
    }

    /**
     * Returns the mover's chance in every state that banks and busts lead to,
     * where no penalty goes below a lowest score.
     */
    public static Map<GreedState, Double> solve(GreedRules rules, int lowest) {
        PlainGreedSolver solver = new PlainGreedSolver(rules, lowest);
        solver.discover(rules.start(2));
        if (rules.hasLoadedDice()) {
            solver.discover(rules.start(2, 1));
        }
        double change;
        do {
            change = 0;
            for (List<GreedState> states : solver.bySum.values()) {
                change = Math.max(change, solver.settle(states));
            }
        } while (rules.countsBusts() && change > SETTLED);
        return solver.chances.entrySet().stream().collect(Collectors
                .toMap(Map.Entry::getKey, entry -> entry.getValue()[0]));
    }

    private void discover(GreedState start) {
        Deque<GreedState> found = new ArrayDeque<>(List.of(start));
        while (!found.isEmpty()) {
            GreedState state = found.pop();
            if (state.phase() != Phase.OVER && !state.isFinalRound()
                    && chances.putIfAbsent(state, new double[] {EVEN})
                            == null) {
                bySum.computeIfAbsent(state.score(0) + state.score(1),
                        sum -> new ArrayList<>()).add(state);
                found.push(afterBust(state));
                for (int points = step; state.score(state.seat()) + points
                        < state.rules().target(); points += step) {
                    found.push(state.afterBank(points, 1));
                }
            }
        }
    }

    private GreedState afterBust(GreedState state) {
        GreedState after = state.afterBust();
        int score = after.score(state.seat());
        if (score >= lowest) {
            return after;
        }
        String scores = state.seat() == 0 ? lowest + "," + after.score(1)
                : after.score(0) + "," + lowest;
        String opened = (after.hasOpened(0) ? "1," : "0,")
                + (after.hasOpened(1) ? "1" : "0");
        return GreedState.parse(after.positionText()
                .replaceAll(" opened=\\S+", "").replaceAll("scores=\\S+",
                        "scores=" + scores + " opened=" + opened));
    }

    /**
     * Plays each turn at its best, then lets the busts between them settle
     * with that play, and so on. Returns the largest change.
     */
    private double settle(List<GreedState> states) {
        double[][] own =
                states.stream().map(chances::get).toArray(double[][]::new);
        double[][] next =
                states.stream().map(state -> chances.get(afterBust(state)))
                        .toArray(double[][]::new);
        double most = 0;
        double change;
        do {
            double[][] turns = new double[own.length][];
            double[] before =
                    Arrays.stream(own).mapToDouble(cell -> cell[0]).toArray();
            for (int i = 0; i < own.length; i++) {
                turns[i] = turn(states.get(i), 1 - next[i][0]);
                turns[i][0] -= turns[i][1] * (1 - next[i][0]);
            }
            double moved = 1;
            for (int repeat = 0;
                    repeat < MAX_REPEATS && moved > SETTLED * SETTLED;
                    repeat++) {
                moved = 0;
                for (int i = 0; i < own.length; i++) {
                    double value = turns[i][0] + turns[i][1] * (1 - next[i][0]);
                    moved = Math.max(moved,
                            Math.pow(value - own[i][0], 2) * MAX_REPEATS);
                    own[i][0] = value;
                }
            }
            change = IntStream.range(0, own.length)
                    .mapToDouble(i -> Math.abs(own[i][0] - before[i])).max()
                    .orElseThrow();
            most = Math.max(most, change);
        } while (change > SETTLED && !states.get(0).rules().countsBusts());
        return most;
    }

    /** Returns the turn's chance of winning, and of a bust. */
    private double[] turn(GreedState state, double bust) {
        int toLead =
                Math.max(state.rules().target(), state.bestOpponentScore() + 1)
                        - state.score(state.seat());
        int steps = (toLead + step - 1) / step;
        boolean answered =
                state.afterBank(steps * step, 1).phase() != Phase.OVER;
        return new PlainTurn(state, moves,
                steps + (answered ? PAST_TARGET / step : 0),
                total -> new double[] {afterBank(state, total * step), 0},
                new double[] {1, 0}).value(new double[] {bust, 1});
    }

    private double afterBank(GreedState state, int points) {
        GreedState after = state.afterBank(points, 1);
        if (after.phase() == Phase.OVER) {
            return after.winner() == state.seat() ? 1 : 0;
        } else if (!after.isFinalRound()) {
            return 1 - chances.get(after)[0];
        }
        List<Integer> task =
                List.of(after.bestOpponentScore() - after.score(after.seat()),
                        after.leastBank(),
                        after.hasLoadedDice() ? after.seat() : 0);
        if (!lastTurns.containsKey(task)) {
            lastTurns.put(task, turn(after, 0)[0]);
        }
        return 1 - lastTurns.get(task);
    }
}
