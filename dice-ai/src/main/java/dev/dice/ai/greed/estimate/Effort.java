package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Lookahead;

/**
 * How much work goes into an estimate's tables.
 *
 * @param lookahead how far a plan's turn is followed
 * @param rare ways through that turn that are this unlikely, against a bank,
 * are cut short
 * @param farthest the distance at which a grid ends, under usual rules
 * @param spacing the gap between a grid's points, over the root of their
 * distance
 * @param passes how often the plans are bettered
 * @param plans the turns that are solved exactly in one pass, under usual rules
 * @param choices the plans that a pass adds to each menu
 */
record Effort(Lookahead lookahead, double rare, int farthest, double spacing,
        int passes, int plans, int choices) {
    /** For a desktop or a browser. */
    static final Effort FULL =
            new Effort(Lookahead.BRIEF, 1e-5, 400, 0.5, 2, 220, 12);

    /** For a phone: a coarser grid, and fewer and rougher plans. */
    static final Effort PHONE =
            new Effort(Lookahead.ROUGH, 3e-3, 160, 1.2, 1, 20, 5);
}
