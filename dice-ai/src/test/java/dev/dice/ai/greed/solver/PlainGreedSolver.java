package dev.dice.ai.greed.solver;

import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.HotDice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;

/**
 * The oracle and baseline: the two-player game by its definition, with every
 * legal keep taken from the engine and no code shared with the real solver.
 */
public final class PlainGreedSolver {
    private static final int STEP = GreedSettings.POINT_STEP;

    /** How far past the target a turn is followed, where it can matter. */
    private static final int OVERSHOOT = 300;
    private static final double SETTLED = 1e-11;

    private record Option(int gain, int diceLeft) {
    }

    private record Offer(double chance, Option[] options) {
    }

    private final GreedRules rules;
    private final int target;
    private final double[][] wins;

    /** By dice; index 0 is a turn's first roll. */
    private final List<List<Offer>> offers = new ArrayList<>();
    private final Map<Integer, Double> lastTurns = new HashMap<>();

    private PlainGreedSolver(GreedRules rules) {
        this.rules = rules;
        target = (rules.target() + STEP - 1) / STEP;
        wins = new double[target][target];
        offers.add(offers(rules.start(2)));
        for (int dice = 1; dice <= rules.dice(); dice++) {
            offers.add(offers(rules.start(2).withTurn(OVERSHOOT * STEP, dice)));
        }
    }

    private static List<Offer> offers(GreedState before) {
        Map<Set<Option>, Double> chances = new LinkedHashMap<>();
        for (DistinctRoll roll : DistinctRoll.all(before.diceToRoll())) {
            GreedState state = before.roll(roll.dice());
            chances.merge(
                    state.legalMoves().stream()
                            .map(move -> new Option(
                                    state.turn().worth(move.keep()) / STEP,
                                    state.turn().diceAfter(move.keep())))
                            .collect(Collectors.toSet()),
                    roll.chance(), Double::sum);
        }
        return chances.entrySet().stream()
                .map(entry -> new Offer(entry.getValue(),
                        entry.getKey().toArray(Option[]::new)))
                .toList();
    }

    /**
     * Returns the mover's chance by their score and the other's, in fifties.
     */
    public static double[][] solve(GreedRules rules) {
        PlainGreedSolver solver = new PlainGreedSolver(rules);
        for (int a = solver.target - 1; a >= 0; a--) {
            for (int b = solver.target - 1; b >= a; b--) {
                solver.settle(a, b);
            }
        }
        return solver.wins;
    }

    /**
     * Repeats both turns until nothing changes, hurried along by Aitken's
     * extrapolation.
     */
    private void settle(int a, int b) {
        double x = b + 1 < target ? wins[a][b + 1] : 1;
        while (true) {
            double y = bothTurns(a, b, x);
            if (Math.abs(y - x) < SETTLED) {
                return;
            }
            double z = bothTurns(a, b, y);
            double limit = z - (z - y) * (z - y) / (z - 2 * y + x);
            x = limit >= 0 && limit <= 1 ? limit : z;
        }
    }

    private double bothTurns(int a, int b, double guess) {
        wins[b][a] = turn(least(b), target - b, 1 - guess,
                total -> afterBank(b + total, a));
        double chance = turn(least(a), target - a, 1 - wins[b][a],
                total -> afterBank(a + total, b));
        wins[a][b] = chance;
        return chance;
    }

    private int least(int score) {
        return rules.leastBank(score > 0) / STEP;
    }

    private double afterBank(int mine, int theirs) {
        if (mine < target) {
            return 1 - wins[theirs][mine];
        }
        return rules.ending() == Ending.IMMEDIATE ? 1
                : 1 - lastTurns.computeIfAbsent(
                        Math.max(least(theirs), mine - theirs + 1),
                        need -> turn(need, need, 0, total -> 1));
    }

    private double turn(int least, int toTarget, double bust,
            IntToDoubleFunction bank) {
        boolean forced = rules.hotDice() == HotDice.FORCED;
        int end = Math.max(least, toTarget)
                + (forced || rules.ending() == Ending.FINAL_ROUND ? OVERSHOOT
                        : 0);
        int richest = offers.get(rules.dice()).stream()
                .flatMap(offer -> Arrays.stream(offer.options()))
                .mapToInt(Option::gain).max().orElseThrow();
        double[][] value = new double[end + richest][rules.dice() + 1];
        for (int total = value.length - 1; total > 0; total--) {
            double banked = total >= least ? bank.applyAsDouble(total) : 0;
            for (int dice = 1; dice <= rules.dice(); dice++) {
                double rolled = total >= end ? banked
                        : roll(offers.get(dice), total, value, bust);
                value[total][dice] = forced && dice == rules.dice() ? rolled
                        : Math.max(banked, rolled);
            }
        }
        return roll(offers.get(0), 0, value, bust);
    }

    private static double roll(List<Offer> rolls, int total, double[][] value,
            double bust) {
        double sum = 0;
        for (Offer offer : rolls) {
            double best = offer.options().length == 0 ? bust : 0;
            for (Option option : offer.options()) {
                best = Math.max(best,
                        value[total + option.gain()][option.diceLeft()]);
            }
            sum += offer.chance() * best;
        }
        return sum;
    }
}
