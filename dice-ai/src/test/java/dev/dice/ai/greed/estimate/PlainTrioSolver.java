package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.solver.PlainTurn;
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
 * The game of three by its definition, over the engine's own states, with each
 * playing for their own chance. A few positions have no stable best play, so it
 * is good to about three decimals. Chances count seats from the mover.
 */
public final class PlainTrioSolver implements Grades.Truth {
    private static final int PLAYERS = 3;

    /**
     * Where last turns follow, a turn is weighed so many points past the
     * lead.
     */
    private static final int PAST_LEAD = 4000;
    private static final double SETTLED = 1e-4;
    private static final int MAX_REPEATS = 8;
    private static final int BUSTS_FOLLOWED = 200;

    private final GreedRules rules;
    private final PlainTurn.Moves moves = new PlainTurn.Moves();
    private final Map<List<Integer>, double[]> chances = new HashMap<>();
    private final Map<Integer, List<GreedState>> bySum =
            new TreeMap<>(Comparator.reverseOrder());

    // The turn that was last asked about.
    private List<Integer> askedKey;
    private PlainTurn asked;

    /** Takes rules under which no score falls below 0. */
    public PlainTrioSolver(GreedRules rules) {
        this.rules = rules;
        Deque<GreedState> found =
                new ArrayDeque<>(List.of(rules.start(PLAYERS)));
        while (!found.isEmpty()) {
            GreedState state = found.pop();
            if (state.phase() != Phase.OVER && !state.isFinalRound()
                    && chances.putIfAbsent(key(state), new double[] {
                            1.0 / PLAYERS, 1.0 / PLAYERS, 1.0 / PLAYERS})
                            == null) {
                bySum.computeIfAbsent(
                        state.score(0) + state.score(1) + state.score(2),
                        sum -> new ArrayList<>()).add(state);
                found.push(state.afterBust());
                for (int points = rules.pointStep();
                        state.score(state.seat()) + points < rules.target();
                        points += rules.pointStep()) {
                    if (points >= state.leastBank()) {
                        found.push(state.afterBank(points, 1));
                    }
                }
            }
        }
    }

    /**
     * Solves from the highest sum of scores down; again and again, if busts
     * cost points.
     */
    public PlainTrioSolver solve() {
        for (int sweep = 0; sweep < (rules.countsBusts() ? MAX_REPEATS : 1);
                sweep++) {
            for (List<GreedState> states : bySum.values()) {
                states.stream()
                        .collect(Collectors.groupingBy(state -> IntStream
                                .range(0, PLAYERS).map(state::score).sorted()
                                .boxed().toList()))
                        .values().forEach(this::settle);
            }
        }
        return this;
    }

    /** Returns every position between turns, but for last turns. */
    public List<GreedState> positions() {
        return bySum.values().stream().flatMap(List::stream).toList();
    }

    /** In a last round, only the gaps to the lead matter. */
    private List<Integer> key(GreedState state) {
        List<Integer> key = new ArrayList<>();
        int lead = state.isFinalRound() ? state.bestOpponentScore() : 0;
        GreedState next = state;
        for (int i = 0; i < PLAYERS && next.phase() != Phase.OVER; i++) {
            int seat = next.seat();
            key.addAll(List.of(state.score(seat) - lead, next.leastBank(),
                    lead > 0 ? 0 : state.busts(seat),
                    rules.roundOrderMatters() ? state.placeInRound(seat) : 0));
            next = next.afterBust();
        }
        if (lead > 0) {
            key.add((next.winner() - state.seat() + PLAYERS) % PLAYERS);
        }
        return key;
    }

    /**
     * Plays each turn at its best, then lets the busts between them settle
     * with that play, and so on.
     */
    private void settle(List<GreedState> states) {
        double[][] own =
                states.stream().map(this::fromMover).toArray(double[][]::new);
        double[][] next =
                states.stream().map(state -> fromMover(state.afterBust()))
                        .toArray(double[][]::new);
        double change = 1;
        for (int repeat = 0; repeat < (rules.countsBusts() ? 1 : MAX_REPEATS)
                && change > SETTLED; repeat++) {
            double[] before =
                    Arrays.stream(own).mapToDouble(cell -> cell[0]).toArray();
            double[][] turns = new double[own.length][];
            for (int i = 0; i < own.length; i++) {
                double[] bust = bust(states.get(i));
                turns[i] = turn(states.get(i)).value(bust);
                for (int seat = 0; seat < PLAYERS; seat++) {
                    turns[i][seat] -= turns[i][PLAYERS] * bust[seat];
                }
            }
            for (int cell = 0; cell < BUSTS_FOLLOWED * own.length * PLAYERS;
                    cell++) {
                int i = cell / PLAYERS % own.length;
                int seat = cell % PLAYERS;
                own[i][seat] = turns[i][seat]
                        + turns[i][PLAYERS] * next[i][(seat + 2) % PLAYERS];
            }
            change = IntStream.range(0, own.length)
                    .mapToDouble(i -> Math.abs(own[i][0] - before[i])).max()
                    .orElseThrow();
        }
    }

    private double[] fromMover(GreedState state) {
        if (state.phase() == Phase.OVER) {
            return new double[] {1, 0, 0};
        }
        List<Integer> key = key(state);
        if (state.isFinalRound() && !chances.containsKey(key)) {
            chances.put(key, turn(state).value(bust(state)));
        }
        return chances.get(key);
    }

    /** A turn's values are the three chances, and that of a bust. */
    private double[] after(GreedState state, GreedState next) {
        double[] value = new double[PLAYERS + 1];
        double[] known = fromMover(next);
        for (int seat = 0; seat < PLAYERS; seat++) {
            value[(next.seat() + seat - state.seat() + PLAYERS) % PLAYERS] =
                    known[seat];
        }
        return value;
    }

    private double[] bust(GreedState state) {
        double[] value = after(state, state.afterBust());
        value[PLAYERS] = 1;
        return value;
    }

    private PlainTurn turn(GreedState state) {
        int step = rules.pointStep();
        int steps = (Math.max(rules.target(), state.bestOpponentScore() + 1)
                - state.score(state.seat()) + step - 1) / step;
        boolean answered =
                state.afterBank(steps * step, 1).phase() != Phase.OVER;
        return new PlainTurn(state, moves,
                steps + (answered ? PAST_LEAD / step : 0),
                total -> after(state, state.afterBank(total * step, 1)),
                new double[] {1, 0, 0, 0});
    }

    @Override
    public double[] chances(GreedState state) {
        double[] value = fromMover(state);
        if (state.phase() != Phase.OVER && !state.isBetweenTurns()) {
            if (!key(state).equals(askedKey)) {
                askedKey = key(state);
                asked = turn(state);
            }
            value = asked.value(state.turn(), bust(state));
        }
        double[] bySeat = new double[PLAYERS];
        for (int seat = 0; seat < PLAYERS; seat++) {
            bySeat[(state.seat() + seat) % PLAYERS] = value[seat];
        }
        return bySeat;
    }
}
