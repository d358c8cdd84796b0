package dev.dice.ai.greed.estimate;

/** How much work goes into an estimate's tables. */
public enum Effort {
    /** For a desktop or a browser. */
    FULL(0.5, 2, 220, 12),

    /**
     * For a phone: a coarser grid, fewer plans, and no tables for busts in a
     * row, takeovers or three players.
     */
    PHONE(1.1, 1, 40, 8);

    private final double spacing;
    private final int passes;
    private final int plans;
    private final int choices;

    Effort(double spacing, int passes, int plans, int choices) {
        this.spacing = spacing;
        this.passes = passes;
        this.plans = plans;
        this.choices = choices;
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
