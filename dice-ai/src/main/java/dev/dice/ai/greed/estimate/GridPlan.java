package dev.dice.ai.greed.estimate;

import java.util.Arrays;

/**
 * A {@link TurnPlan} as followed from one spot of a grid: the chance of each
 * cell of a line. A bank between two points is shared between them. Immutable.
 */
final class GridPlan {
    private final double bust;
    private final double win;

    /** The chance of a bank so small that it counts as staying on the spot. */
    private final double stay;

    /** The cell of the first chance, from the line's start. */
    private final int first;
    private final double[] banks;

    GridPlan(GridTable table, int spot, TurnPlan plan) {
        double[] endings = plan.endings();
        bust = endings[0];
        win = plan.win();
        int distance = table.seats().distance(spot);
        int lowest = (int) table.afterBank(distance - endings.length + 1);
        first = lowest - table.cellsPastTarget();
        double[] cells = new double[spot - first + 2];
        for (int total = 1; total < endings.length; total++) {
            if (endings[total] > 0) {
                double at = table.afterBank(distance - total) - lowest;
                int whole = (int) at;
                cells[whole] += endings[total] * (whole + 1 - at);
                cells[whole + 1] += endings[total] * (at - whole);
            }
        }
        stay = cells[spot - first];
        banks = Arrays.copyOf(cells, spot - first);
    }

    double bust() {
        return bust;
    }

    double win() {
        return win;
    }

    double stay() {
        return stay;
    }

    /** Returns what the banks that leave the spot add to a seat's chance. */
    double banks(double[] chances, int line) {
        double sum = 0;
        int cell = line + first;
        for (double chance : banks) {
            sum += chance * chances[cell++];
        }
        return sum;
    }
}
