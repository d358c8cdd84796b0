package dev.dice.ai.greed.estimate;

/**
 * One cell of a {@link GridTable} while its chances settle. What a plan's
 * banks are worth is known by then, and only a bust or a stay leads to cells
 * still unsettled.
 */
final class GridTurn {
    /** Changes in smaller chances than this count for less. */
    private static final double SLIGHT = 1e-12;

    private final GridTable table;
    private final int players;

    /** By seat: its chances once the turn has passed. */
    private final double[][] next;

    /** By plan: what its banks and winning rolls give the mover. */
    private double[] gains;

    /** By seat: what the chosen plan's banks give. */
    private final double[] chosenGains;
    private int chosen;
    private GridPlan[] plans;
    private int cell;
    private int line;
    private int spot;
    private double afterBust;

    GridTurn(GridTable table) {
        this.table = table;
        players = table.players();
        next = new double[players][];
        for (int seat = 0; seat < players; seat++) {
            next[seat] = table.chances((seat + players - 1) % players);
        }
        chosenGains = new double[players];
    }

    /**
     * Moves to a cell. The turn before it, if that differs only in the mover's
     * busts, has the same banks.
     */
    void begin(int place, int[] standings, int mover, GridPlan[][] menus,
            GridTurn before) {
        cell = table.cell(place, standings, mover);
        line = table.lineAfter(place, standings, mover);
        spot = standings[mover] % menus.length;
        afterBust = table.seats().afterBust(standings[mover]);
        plans = menus[spot];
        chosen = -1;
        if (standings[mover] != spot) {
            gains = before.gains;
            return;
        }
        gains = new double[plans.length];
        for (int i = 0; i < plans.length; i++) {
            gains[i] = plans[i].banks(next[0], line) + plans[i].win();
        }
    }

    /**
     * Starts from the chances with the last seat one point nearer, or from
     * even ones. A penalty leads to cells not yet reached, so it is waived.
     */
    void guess(boolean hasNearer) {
        if (afterBust < table.seats().spots()) {
            afterBust = spot;
        }
        for (int seat = 0; seat < players; seat++) {
            double[] chances = table.chances(seat);
            chances[cell] = hasNearer ? chances[cell - 1] : 1.0 / players;
        }
    }

    /**
     * Follows the plan that is best for the mover, and returns the largest
     * share by which a chance changed.
     */
    double update() {
        double bust = Grid.read(next[0], line, afterBust);
        double stay = next[0][line + spot];
        int best = 0;
        double most = -1;
        for (int i = 0; i < plans.length; i++) {
            double value =
                    gains[i] + plans[i].bust() * bust + plans[i].stay() * stay;
            if (value > most) {
                most = value;
                best = i;
            }
        }
        GridPlan plan = plans[best];
        double change = set(0, most);
        for (int seat = 1; seat < players; seat++) {
            if (best != chosen) {
                chosenGains[seat] = plan.banks(next[seat], line);
            }
            change = Math.max(change, set(seat, chosenGains[seat]
                    + plan.bust() * Grid.read(next[seat], line, afterBust)
                    + plan.stay() * next[seat][line + spot]));
        }
        chosen = best;
        return change;
    }

    private double set(int seat, double chance) {
        double[] chances = table.chances(seat);
        double change = Math.abs(chance - chances[cell]) / (chance + SLIGHT);
        chances[cell] = chance;
        return change;
    }
}
