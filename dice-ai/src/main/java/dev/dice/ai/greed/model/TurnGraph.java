package dev.dice.ai.greed.model;

import dev.dice.core.Dice;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.PossibleRolls;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A turn compiled from the engine's own legal moves, so that no solver
 * restates a rule. Immutable.
 *
 * <p>
 * A node is all that matters in a turn besides its total: the engine's
 * {@link Turn#hand()}. A keep leads to a node, with or without the right to
 * bank there, and the two together are a <em>stop</em>: twice the node, plus 1
 * if a bank is allowed. Gains are in units of the rules' step.
 */
public final class TurnGraph {
    /** An option is coded as its gain times this, plus its stop. */
    static final int STOPS = 1 << 13;

    private final int step;
    private final boolean richestOnly;

    /**
     * By node: a turn that stands there. Nodes 0, 1... have just 1, 2...
     * dice.
     */
    private final List<Turn> turns = new ArrayList<>();

    /** By hand: its node plus 1, or 0. */
    private int[] nodesByHand = {};
    private final RollOutcomes[] nodes;
    private final RollOutcomes first;

    /** Compiles every node that a seat's turn can get to. */
    public TurnGraph(GreedRules rules, int seat) {
        step = rules.pointStep();
        richestOnly = !rules.morePointsCanHurt();
        for (int dice = 1; dice <= rules.dice(); dice++) {
            add(rules.laterTurn(seat, dice));
        }
        List<RollOutcomes> compiled = new ArrayList<>();
        while (compiled.size() < turns.size()) {
            compiled.add(compile(rules, turns.get(compiled.size())));
        }
        nodes = new RollOutcomes[compiled.size()];
        for (int node = 0; node < nodes.length; node++) {
            nodes[node] = compiled.get(node);
        }
        first = rules.firstThrow() == 0 ? nodes[rules.dice() - 1]
                : compile(rules, rules.firstTurn(seat));
    }

    private void add(Turn turn) {
        turns.add(turn);
        nodesByHand = Arrays.copyOf(nodesByHand,
                Math.max(nodesByHand.length, turn.hand() + 1));
        nodesByHand[turn.hand()] = turns.size();
    }

    /** Returns a hand's node, or -1. */
    private int find(int hand) {
        return hand < nodesByHand.length ? nodesByHand[hand] - 1 : -1;
    }

    private RollOutcomes compile(GreedRules rules, Turn turn) {
        MergedRolls offers = new MergedRolls();
        PossibleRolls rolls = PossibleRolls.of(turn);
        double wins = 0;
        for (int i = 0; i < rolls.size(); i++) {
            Dice roll = rolls.dice(i);
            if (rules.scoring().wins(roll)) {
                wins += rolls.chance(i);
            } else {
                offers.add(options(turn.after(roll)), rolls.chance(i));
            }
        }
        return new RollOutcomes(turn.dice(), offers, wins);
    }

    /**
     * Unless more points can hurt, only the richest way to each stop
     * counts.
     */
    private int[] options(Turn rolled) {
        List<Keep> keeps = rolled.legalKeeps();
        int[] codes = new int[keeps.size()];
        int count = 0;
        for (int i = 0; i < codes.length; i++) {
            Keep keep = keeps.get(i);
            int hand = rolled.handAfter(keep);
            if (find(hand) < 0) {
                add(rolled.after(keep));
            }
            int stop = 2 * find(hand) + (rolled.isBankable(keep) ? 1 : 0);
            int code = rolled.worth(keep) / step * STOPS + stop;
            int at = 0;
            while (at < count && codes[at] != code
                    && !(richestOnly && codes[at] % STOPS == stop)) {
                at++;
            }
            codes[at] = Math.max(codes[at], code);
            count = Math.max(count, at + 1);
        }
        return Arrays.copyOf(codes, count);
    }

    /** Returns the number of nodes. */
    public int size() {
        return nodes.length;
    }

    /** Returns what rolling at a node can bring. */
    public RollOutcomes node(int node) {
        return nodes[node];
    }

    /** Returns the dice that an option of some roll leaves to roll next. */
    public int diceLeft(RollOutcomes roll, int option) {
        return nodes[roll.node(option)].dice();
    }

    /** Returns what a turn's first roll can bring. */
    public RollOutcomes firstRoll() {
        return first;
    }

    /**
     * Returns a turn's node. A typed position that no play leads to counts by
     * its dice alone.
     */
    public int nodeOf(Turn turn) {
        int node = find(turn.hand());
        return node < 0 ? turn.dice() - 1 : node;
    }

    /** Returns the node that a keep leads to. */
    int nodeAfter(Turn turn, Keep keep) {
        int node = find(turn.handAfter(keep));
        return node < 0 ? turn.diceAfter(keep) - 1 : node;
    }
}
