package dev.dice.ai.greed.model;

import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.HotDice;

/**
 * A rule set as the solvers see it: its throws, and how far a turn can get.
 * Immutable.
 */
public final class TurnModel {
    /** The points in a unit. */
    public static final int UNIT = 50;

    /**
     * A turn is followed until what lies beyond could change its value by this
     * share at most.
     */
    private static final double NEGLIGIBLE = 1e-11;

    /** The last one compiled. Threads may race, as a model is immutable. */
    private static TurnModel latest;

    private final GreedRules rules;
    private final RollOutcomes[] later;
    private final RollOutcomes first;
    private final int maxGain;
    private final int maxSlots;
    private final ReachOdds reach;
    private final Lookahead lookahead;
    private final int rowsAhead;

    /** Compiles a rule set. */
    public TurnModel(GreedRules rules) {
        this.rules = rules;
        // More points never hurt, unless they can set off a final round too
        // early.
        boolean richestOnly = rules.ending() == Ending.IMMEDIATE;
        later = new RollOutcomes[rules.dice() + 1];
        for (int dice = 1; dice < later.length; dice++) {
            later[dice] = new RollOutcomes(rules, dice, 0, richestOnly);
        }
        first = rules.firstThrow() == 0 ? later[rules.dice()]
                : new RollOutcomes(rules, rules.dice(), rules.firstThrow(),
                        richestOnly);
        int gain = 0;
        int slots = first.slots();
        for (int dice = 1; dice < later.length; dice++) {
            slots = Math.max(slots, later[dice].slots());
            for (int option = 0; option < later[dice].options(); option++) {
                gain = Math.max(gain, later[dice].gain(option));
            }
        }
        maxGain = gain;
        maxSlots = slots;
        reach = new ReachOdds(this);
        lookahead = Lookahead.FULL;
        rowsAhead = reach.length();
    }

    private TurnModel(TurnModel compiled, Lookahead lookahead) {
        rules = compiled.rules;
        later = compiled.later;
        first = compiled.first;
        maxGain = compiled.maxGain;
        maxSlots = compiled.maxSlots;
        reach = compiled.reach;
        this.lookahead = lookahead;
        rowsAhead = reach.length(lookahead);
    }

    /**
     * Returns a rule set's model. The players of one game ask for the same
     * rules in a row, and share one compilation.
     */
    public static TurnModel of(GreedRules rules, Lookahead lookahead) {
        TurnModel known = latest;
        if (known == null || !known.rules.equals(rules)) {
            known = new TurnModel(rules);
            latest = known;
        }
        return new TurnModel(known, lookahead);
    }

    /** Returns how far a turn is followed. */
    public Lookahead lookahead() {
        return lookahead;
    }

    /** Converts points to units, rounding up. */
    public static int units(int points) {
        return points <= 0 ? points / TurnModel.UNIT
                : (points - 1) / TurnModel.UNIT + 1;
    }

    /** Returns the rules. */
    public GreedRules rules() {
        return rules;
    }

    /** Returns the target. */
    public int target() {
        return units(rules.target());
    }

    /** Returns the least bank of a player who has opened, or has not. */
    public int leastBank(boolean opened) {
        return units(rules.leastBank(opened));
    }

    /** Returns a turn's first throw. */
    public RollOutcomes firstThrow() {
        return first;
    }

    /** Returns a later throw of some dice. */
    public RollOutcomes laterThrow(int dice) {
        return later[dice];
    }

    /** Returns the most that one keep gains. */
    public int maxGain() {
        return maxGain;
    }

    /** Returns the most slots that a throw has. */
    public int maxSlots() {
        return maxSlots;
    }

    double[] newSlots() {
        return new double[maxSlots];
    }

    /** Tells whether hot dice must be rolled. */
    public boolean isForced() {
        return rules.hotDice() == HotDice.FORCED;
    }

    /**
     * Returns the share of a bank that hot dice are worth to a player who has
     * enough.
     */
    public double hotShare() {
        return isForced() ? reach.afterHotDice() : 1;
    }

    /** Returns the best chance of banking at least so much in a turn. */
    public double reach(int units) {
        return reach.fromStart(units);
    }

    /** Returns the chance that a player's last turn fails to beat a total. */
    public double holds(int total, int score, boolean opened) {
        return 1 - reach(Math.max(total - score + 1, leastBank(opened)));
    }

    /**
     * Returns the turn total from which simply banking is right, or so
     * unlikely to matter that it may be assumed; at least {@code top}, the
     * highest total asked about.
     */
    public int horizon(Stakes stakes, int top) {
        int end = lookahead.end(top, leastBank(false), rowsAhead);
        double slight = NEGLIGIBLE * reach(stakes.leastBank());
        // Rolling on loses at least this much, and wins at most what is in
        // doubt.
        double risk = isForced() ? 0
                : later[rules.dice()].bustChance() * (1 - stakes.afterBust());
        int total = Math.min(end,
                Math.max(Math.max(top, stakes.leastBank()), stakes.toTarget()));
        while (total < end) {
            double doubt = 1 - stakes.afterBank(total);
            if (doubt <= risk
                    || doubt * reach.fromAnywhere(total - top) < slight) {
                break;
            }
            total++;
        }
        return total;
    }
}
