package dev.dice.ai.greed.card;

import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * Fits a card to a rule set. It starts from the play for the most points, and
 * moves one number at a time for as long as that raises the chance of winning
 * in the {@link TrialTurns}. The work comes in short steps, so that a browser
 * can draw between them. Not thread-safe.
 */
public final class CardFitter {
    private static final int ROUNDS = 2;

    /** A smaller share of gain could be rounding, which platforms differ in. */
    private static final double WORTHWHILE = 1e-9;

    /** A number may need so many steps before any move changes. */
    private static final int IDLE_STEPS = 3;

    /** Turns are followed over so many of the model's usual tables. */
    private static final int TABLES = 4;

    /** Rules are refused if no more than one turn in so many can bank. */
    private static final int HOPELESS = 1000;

    private final TurnModel model;
    private final CardDraft draft;
    private final List<Runnable> steps = new ArrayList<>();
    private final List<TrialTurn> trials = new ArrayList<>();

    /** By their bonuses. */
    private final Map<String, KeptRolls> rolls = new HashMap<>();
    private final double[] arriving;
    private int done;

    /**
     * Prepares the steps.
     *
     * @throws IllegalArgumentException naming the cause, if the rules can have
     * no card
     */
    public CardFitter(GreedRules rules) {
        model = modelOf(rules);
        int least = model.leastBank(false);
        int totals = TABLES * model.tableRows() + least;
        draft = new CardDraft(model, totals);
        arriving = new double[totals * model.graph().size()];
        steps.add(() -> trials
                .addAll(new TrialTurns(model, draft.bands(), totals).pick()));
        planMap(true);
        for (int round = 0; round < ROUNDS; round++) {
            for (int node = 0; node < rules.dice(); node++) {
                planNumbers(node);
            }
            planMap(false);
        }
    }

    /** Returns the turn under some rules, unless they can have no card. */
    static TurnModel modelOf(GreedRules rules) {
        if (rules.hasLoadedDice()) {
            throw new IllegalArgumentException("There is no strategy card for "
                    + "loaded dice, as the best play depends on which are "
                    + "left. Ask for advice, or play against expert.");
        }
        TurnModel model = TurnModel.of(rules, Lookahead.FULL);
        int least = model.leastBank(false);
        if (model.reach(Math.max(1, least)) * HOPELESS < 1) {
            throw new IllegalArgumentException("These rules have no strategy "
                    + "card: under one turn in " + Text.number(HOPELESS)
                    + " can make a first bank, however it is played.");
        }
        return model;
    }

    private void planMap(boolean first) {
        int[] map = draft.map();
        int columns = draft.bands().columns().size();
        for (int i = 0; i < map.length; i++) {
            int square = i;
            steps.add(() -> {
                // A neighbour's line is a close start, and settles a tie.
                if (first) {
                    map[square] = square == 0 ? CardDraft.PLAIN_LINE
                            : map[square
                                    - (square % columns == 0 ? columns : 1)];
                }
                climb(map, square, 0, CardDraft.LINES - 1,
                        trial -> trial.square() == square);
            });
        }
        for (int i = 0; i < draft.instead().length * CardDraft.LINES; i++) {
            int pressure = i / CardDraft.LINES;
            int line = i % CardDraft.LINES;
            steps.add(() -> climb(draft.instead()[pressure], line, 0, line,
                    trial -> trial.pressure() == pressure
                            && map[trial.square()] == line));
        }
    }

    private void planNumbers(int node) {
        steps.add(() -> fitBonus(node));
        if (draft.groupBankAt() != null) {
            steps.add(() -> climb(draft.groupBonus(), node, 0,
                    RoundNumbers.TOP - 1, trial -> true));
            steps.add(
                    () -> climb(draft.groupBankAt(), node, 1, RoundNumbers.TOP,
                    trial -> true));
        }
        if (draft.hasFinish()) {
            steps.add(() -> climb(draft.leads(), node, 1, RoundNumbers.TOP,
                    TrialTurn::isNearFinish));
        }
        for (int i = CardDraft.LINES - 1; i >= 0; i--) {
            int line = i;
            steps.add(() -> climb(draft.bankAt(line), node,
                    draft.lowest(line, node), draft.highest(line, node),
                    trial -> lineOf(trial) == line));
        }
    }

    /** Only differences count, so the bonuses for more dice move along. */
    private void fitBonus(int node) {
        if (node == 1) {
            return;
        }
        int[] bonus = draft.bonus();
        int[] before = bonus.clone();
        int end = node == 0 ? 1 : bonus.length;
        climb(before[node], node == 0 ? 0 : before[node - 1],
                before[node] + RoundNumbers.TOP - 1 - before[end - 1], rung -> {
                    for (int i = node; i < end; i++) {
                        bonus[i] = Math.max(0, before[i] + rung - before[node]);
                    }
                }, trial -> true);
    }

    private void climb(int[] numbers, int at, int low, int high,
            Predicate<TrialTurn> which) {
        climb(numbers[at], low, high, number -> numbers[at] = number, which);
    }

    /** Moves a number up, or else down, while some of the trials gain by it. */
    private void climb(int start, int low, int high, IntConsumer set,
            Predicate<TrialTurn> which) {
        double most = gain(which);
        int best = start;
        for (int way = 1; way >= -1 && best == start; way -= 2) {
            for (int next = start + way; next >= low && next <= high
                    && Math.abs(next - best) <= IDLE_STEPS; next += way) {
                set.accept(next);
                double gain = gain(which);
                if (gain > most + Math.abs(most) * WORTHWHILE) {
                    most = gain;
                    best = next;
                } else if (gain < most - Math.abs(most) * WORTHWHILE) {
                    break;
                }
            }
        }
        set.accept(best);
    }

    private int lineOf(TrialTurn trial) {
        int line = draft.map()[trial.square()];
        return trial.pressure() < 0 ? line
                : draft.instead()[trial.pressure()][line];
    }

    private double gain(Predicate<TrialTurn> which) {
        int[] bonus = draft.bonusByNode();
        KeptRolls kept = rolls.computeIfAbsent(Arrays.toString(bonus),
                key -> new KeptRolls(model, bonus));
        int[] leads = draft.units(draft.leads());
        double sum = 0;
        for (TrialTurn trial : trials) {
            if (which.test(trial)) {
                sum += trial.gain(kept, draft.bankAtByNode(lineOf(trial)),
                        leads, arriving);
            }
        }
        return sum;
    }

    /** Tells whether all steps have been taken. */
    public boolean isDone() {
        return done == steps.size();
    }

    /** Takes the next step. */
    public void step() {
        steps.get(done++).run();
    }

    /** Takes all steps that are left, and returns the card. */
    public StrategyCard card() {
        while (!isDone()) {
            step();
        }
        return draft.toCard();
    }
}
