package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Challenger;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/**
 * Numbers how one player can stand on a grid of distances from the target. A
 * <em>spot</em> is a point of the grid or, after those, the start without an
 * opening. A standing is a spot and a count of busts in a row. Immutable.
 */
final class GridSeats {
    private static final int BUST_COUNTS = 3;

    /** It goes on for this many penalties below 0. */
    private static final int PENALTIES = 3;

    /** So many turns from the target, half of a threatened penalty counts. */
    private static final int TURNS_TO_TELL = 2;

    private final ScoringPace[] paces;
    private final ScoringPace pace;
    private final TurnModel model;
    private final GreedRules rules;
    private final double spacing;
    private final Grid grid;
    private final int spots;
    private final int counts;

    /**
     * Takes a pace for each place in a round, or one for all; the grid's
     * spacing; and whether to tell counts of busts apart where the rules do.
     */
    GridSeats(ScoringPace[] paces, double spacing, boolean withBusts) {
        this(paces, paces[0], spacing, withBusts);
    }

    private GridSeats(ScoringPace[] paces, ScoringPace pace, double spacing,
            boolean withBusts) {
        this.paces = paces;
        this.pace = pace;
        this.spacing = spacing;
        model = pace.model();
        rules = model.rules();
        counts = withBusts && rules.countsBusts() ? BUST_COUNTS : 1;
        int belowZero = -PENALTIES * model.units(rules.afterThirdBust(0));
        grid = pace.grid(1, Math.min(pace.effort().farthest() * pace.scale(),
                model.target() + belowZero), spacing);
        boolean opens = model.leastBank(false) > model.leastBank(true)
                && model.target() <= grid.last();
        spots = grid.size() + (opens ? 1 : 0);
    }

    /** Returns the same grid for two of three players. */
    GridSeats without(int place) {
        return paces.length == 1 ? this : new GridSeats(
                new ScoringPace[] {paces[place == 0 ? 1 : 0],
                        paces[place == 2 ? 1 : 2]},
                pace, spacing, counts > 1);
    }

    /** The pace that sizes the grid. */
    ScoringPace pace() {
        return pace;
    }

    /** The pace of the player in some place. */
    ScoringPace pace(int place) {
        return paces[place % paces.length];
    }

    /** Returns 1 unless the players' dice differ. */
    int paces() {
        return paces.length;
    }

    Grid grid() {
        return grid;
    }

    int spots() {
        return spots;
    }

    int bustCounts() {
        return counts;
    }

    int size() {
        return spots * counts;
    }

    /** Returns 1 unless the place in a round matters. */
    int places(int players) {
        return rules.roundOrderMatters() || paces.length > 1 ? players : 1;
    }

    /**
     * Returns how many others still play after the player in some place has
     * reached the target.
     */
    int answers(int place, int players) {
        return rules.ending() == Ending.IMMEDIATE ? 0
                : players - 1 - (rules.roundOrderMatters() ? place : 0);
    }

    int distance(int standing) {
        int spot = standing % spots;
        return spot == grid.size() ? model.target() : grid.point(spot);
    }

    private int points(int standing) {
        return (model.target() - distance(standing)) * rules.pointStep();
    }

    int leastBank(int standing) {
        return model.units(rules.leastBank(points(standing),
                standing % spots < grid.size()));
    }

    int mostTotal(int standing) {
        return rules.mostTotal(points(standing)) / rules.pointStep();
    }

    /** Returns a player with a last turn. Scores count from the target. */
    Challenger challenger(int place, int standing) {
        return new Challenger(pace(place).model(), -distance(standing),
                leastBank(standing));
    }

    /** Returns the standing after a bust, which may lie between two. */
    double afterBust(int standing) {
        if (counts == 1) {
            return standing;
        } else if (standing + spots < size()) {
            return standing + spots;
        }
        int points = rules.afterThirdBust(points(standing));
        return locate(model.units(points), standing % spots < grid.size());
    }

    private double locate(int score, boolean opened) {
        return isAtStart(score, opened) ? grid.size() : grid.locate(
                model.target() - score + (opened ? 0 : pace.openingCost()));
    }

    private boolean isAtStart(int score, boolean opened) {
        return !opened && score == 0 && spots > grid.size();
    }

    /** Returns a seat's distance, lengthened by what no standing tells. */
    double distance(GreedState state, int seat) {
        int score = model.units(state.score(seat));
        boolean opened = state.hasOpened(seat);
        double distance = model.target() - score;
        // Near the target, the game may well end before a penalty tells.
        double telling = distance / (distance + TURNS_TO_TELL * pace.mean());
        return distance
                + (opened || isAtStart(score, false) ? 0 : pace.openingCost())
                + (counts == 1 ? telling * pace.bustsCost(state, seat) : 0);
    }

    /**
     * Returns the spot of a seat at some distance, which may lie between
     * two.
     */
    double spot(GreedState state, int seat, double distance) {
        return distance == model.target()
                && isAtStart(state.score(seat), state.hasOpened(seat))
                        ? grid.size() : grid.locate(distance);
    }
}
