package dev.dice.ai.greed.model;

import dev.dice.core.greed.GreedRules;

/**
 * A rule set as the solvers see it: one seat's turn, and how far that can get.
 * Totals are in units of the rules' step. Immutable.
 */
public final class TurnModel {
    /**
     * A turn is followed until what lies beyond could change its value by this
     * share at most.
     */
    private static final double NEGLIGIBLE = 1e-11;

    /**
     * Tables hold this many totals for each so many units that an average roll
     * gains: 3,200 points under usual rules.
     */
    private static final int USUAL_ROWS = 64;
    private static final int USUAL_GAIN = 6;
    private static final int USUAL_SLOTS = 400;
    private static final int MAX_ROWS = 2048;
    private static final int TABLES_IN_REACH = 16;

    /** The last one compiled. Threads may race, as a model is immutable. */
    private static TurnModel latest;

    private final GreedRules rules;
    private final int seat;

    /**
     * Under loaded dice, the models that {@link #ofSeat} has made, which all of
     * them share; else null.
     */
    private final TurnModel[] bySeat;

    /** The same with the full lookahead, or null if this is it. */
    private final TurnModel full;
    private final TurnGraph graph;
    private final TurnRecurrence recurrence;
    private final ReachOdds reach;
    private final Lookahead lookahead;
    private final int openingBank;
    private final int rowsAhead;
    private final int tableRows;
    private final int tableSpan;

    /**
     * The least share of the stake that rolling on puts at risk; 0 if some
     * keep forces a roll.
     */
    private final double leastRisk;

    /** Compiles a rule set for its first seat. */
    public TurnModel(GreedRules rules) {
        this(rules, 0, roomForSeats(rules));
    }

    private TurnModel(GreedRules rules, int seat, TurnModel[] bySeat) {
        this.rules = rules;
        this.seat = seat;
        this.bySeat = bySeat;
        full = null;
        graph = new TurnGraph(rules, seat);
        recurrence = new TurnRecurrence(graph);
        openingBank = leastBank(false);
        reach = new ReachOdds(recurrence, Math.max(1, openingBank),
                rules.offersTakeovers() ? rules.dice() : 0);
        lookahead = Lookahead.FULL;
        rowsAhead = reach.length();
        tableRows = Math.min(MAX_ROWS, USUAL_ROWS * Math.max(1,
                (int) graph.node(rules.dice() - 1).meanGain() / USUAL_GAIN));
        tableSpan = TableMemory.span(tableRows * (graph.size()
                + banksPerTotal()));
        double risk = 1;
        for (int node = 0; node < graph.size(); node++) {
            risk = recurrence.isReached(2 * node) ? 0
                    : Math.min(risk, graph.node(node).bustChance());
        }
        leastRisk = risk;
        share();
    }

    private TurnModel(TurnModel compiled, Lookahead lookahead,
            TurnModel[] bySeat) {
        rules = compiled.rules;
        seat = compiled.seat;
        this.bySeat = bySeat;
        full = compiled;
        graph = compiled.graph;
        recurrence = compiled.recurrence;
        openingBank = compiled.openingBank;
        reach = compiled.reach;
        tableRows = compiled.tableRows;
        tableSpan = compiled.tableSpan;
        leastRisk = compiled.leastRisk;
        this.lookahead = lookahead;
        rowsAhead = reach.length(lookahead);
        share();
    }

    private static TurnModel[] roomForSeats(GreedRules rules) {
        return rules.hasLoadedDice() ? new TurnModel[rules.maxPlayers() + 1]
                : null;
    }

    private void share() {
        if (bySeat != null) {
            bySeat[seat] = this;
        }
    }

    /**
     * Returns a rule set's model. The players of one game ask for the same
     * rules in a row, and share one compilation.
     */
    public static TurnModel of(GreedRules rules, Lookahead lookahead) {
        TurnModel known = latestIfFor(rules);
        if (known == null) {
            // A phone has no room for two while it compiles one.
            latest = null;
            known = new TurnModel(rules);
            latest = known;
        }
        return known.with(lookahead);
    }

    private static TurnModel latestIfFor(GreedRules rules) {
        TurnModel known = latest;
        return known != null && known.rules.equals(rules) ? known : null;
    }

    /** Returns the same compilation with another lookahead. */
    public TurnModel with(Lookahead other) {
        return new TurnModel(full == null ? this : full, other,
                roomForSeats(rules));
    }

    /** Returns the model of a seat's dice, compiling it if they are new. */
    public TurnModel ofSeat(int any) {
        if (bySeat == null) {
            return this;
        }
        int first = 0;
        while (!rules.loadout(first).equals(rules.loadout(any))) {
            first++;
        }
        synchronized (bySeat) {
            return bySeat[first] != null ? bySeat[first]
                    : full == null ? new TurnModel(rules, first, bySeat)
                            : new TurnModel(full.ofSeat(first), lookahead,
                                    bySeat);
        }
    }

    /** Returns the first seat that has this model's dice. */
    public int seat() {
        return seat;
    }

    /**
     * Returns how many times the work of fair dice a row takes, for having to
     * tell the dice apart.
     */
    public double loadedCost() {
        double slots = 0;
        for (int node = 0; node < graph.size(); node++) {
            slots += graph.node(node).slots();
        }
        return rules.firstTurn(seat).isLoaded()
                ? Math.max(1, slots / USUAL_SLOTS) : 1;
    }

    /** Returns how far a turn is followed. */
    public Lookahead lookahead() {
        return lookahead;
    }

    /** Converts points to the units of some rules, rounding up. */
    public static int units(GreedRules rules, int points) {
        return points <= 0 ? points / rules.pointStep()
                : (points - 1) / rules.pointStep() + 1;
    }

    /** Converts points to units, rounding up. */
    public int units(int points) {
        return units(rules, points);
    }

    /** Returns the rules. */
    public GreedRules rules() {
        return rules;
    }

    /** Returns the turn's graph. */
    public TurnGraph graph() {
        return graph;
    }

    /** Returns the recurrence over it. */
    public TurnRecurrence recurrence() {
        return recurrence;
    }

    /** Returns the target. */
    public int target() {
        return units(rules.target());
    }

    /**
     * Returns the least bank of a player who has opened, or has not, where the
     * score has no say in it.
     */
    public int leastBank(boolean opened) {
        return units(rules.leastBank(opened));
    }

    /**
     * Returns how many banks of one total can differ in worth: one for each
     * number of dice left if those are handed on, and else 1.
     */
    public int banksPerTotal() {
        return rules.offersTakeovers() ? rules.dice() : 1;
    }

    /**
     * Returns how many totals, from 0, all but the richest turns stay
     * within.
     */
    public int tableRows() {
        return tableRows;
    }

    /** Returns the slots of a {@link TableMemory} that such a table takes. */
    int tableSpan() {
        return tableSpan;
    }

    /**
     * Returns how far past its highest total a table follows a turn, at
     * most.
     */
    public int rowsAhead() {
        return rowsAhead;
    }

    /**
     * Returns about how many rows a turn needs past the target, if a last turn
     * may answer it.
     */
    public int rowsPastTarget() {
        int lead = 1;
        while (lead < rowsAhead && reach.fromAnywhere(lead) > leastRisk) {
            lead++;
        }
        return lead + recurrence.maxGain();
    }

    /**
     * Returns the totals that one table of a richer turn covers; many where
     * turns run very long.
     */
    int richRows() {
        return Math.max(lookahead.richRows(), rowsAhead / TABLES_IN_REACH);
    }

    /**
     * Returns the best chance of banking at least so much in a turn, or of a
     * winning roll.
     */
    public double reach(int units) {
        return reach.fromStart(units);
    }

    /** Returns the same for a turn that is taken over with some dice. */
    double reachWith(int dice, int units) {
        return reach.fromNode(dice - 1, units);
    }

    /**
     * Returns the turn total from which simply banking is right, or so
     * unlikely to matter that it may be assumed; at least {@code top}, the
     * highest total asked about.
     */
    public int horizon(Stakes stakes, int top) {
        int least = stakes.leastBank();
        int end =
                Math.min(lookahead.end(top, openingBank, rowsAhead, tableRows),
                        Math.max(top, stakes.mostTotal() + 1));
        if (stakes.mostTotal() < end) {
            return end;
        }
        double slight = NEGLIGIBLE * reach(least);
        // Rolling on loses at least this much, and wins at most what is in
        // doubt.
        double risk = leastRisk * (1 - stakes.afterBust());
        int total = Math.min(end,
                Math.max(Math.max(top, least), stakes.toTarget()));
        while (total < end) {
            double doubt = 1 - stakes.afterBank(total, rules.dice());
            if (doubt <= risk
                    || doubt * reach.fromAnywhere(total - top) < slight) {
                break;
            }
            total++;
        }
        return total;
    }
}
