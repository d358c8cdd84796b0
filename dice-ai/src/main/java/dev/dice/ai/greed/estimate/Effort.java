package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Lookahead;

/** How much work goes into an estimate's tables. */
enum Effort {
    /** For a desktop or a browser. */
    FULL(Lookahead.BRIEF, 1e-5, 400, 0.5, 2, 220, 12),

    /** For a phone: a coarser grid, and fewer and rougher plans. */
    PHONE(Lookahead.ROUGH, 3e-3, 160, 1.2, 1, 20, 5);

    private final Lookahead lookahead;
    private final double rare;
    private final int farthest;
    private final double spacing;
    private final int passes;
    private final int plans;
    private final int choices;

    Effort(Lookahead lookahead, double rare, int farthest, double spacing,
            int passes, int plans, int choices) {
        this.lookahead = lookahead;
        this.rare = rare;
        this.farthest = farthest;
        this.spacing = spacing;
        this.passes = passes;
        this.plans = plans;
        this.choices = choices;
    }

    /** How far a plan's turn is followed. */
    Lookahead lookahead() {
        return lookahead;
    }

    /**
     * Ways through that turn that are this unlikely, against a bank, are cut
     * short.
     */
    double rare() {
        return rare;
    }

    /** The distance at which a grid ends, under usual rules. */
    int farthest() {
        return farthest;
    }

    /** The gap between a grid's points, over the root of their distance. */
    double spacing() {
        return spacing;
    }

    /** How often the plans are bettered. */
    int passes() {
        return passes;
    }

    /** The turns that are solved exactly in one pass, under usual rules. */
    int plans() {
        return plans;
    }

    /** The plans that a pass adds to each menu. */
    int choices() {
        return choices;
    }
}
