package dev.dice.ai.greed.estimate;

import java.util.Arrays;

/**
 * Some whole numbers of units, its points: all of the first few, and then ever
 * fewer. Gaps grow with the root of the number, as does the luck in a race of
 * that length. Immutable.
 */
final class Grid {
    private final int[] points;

    /** By number: the last point that is not above it. */
    private final int[] below;

    /**
     * Takes the first and last points, and a gap's size over the root of the
     * number.
     */
    Grid(int first, int last, double spacing) {
        int[] found = new int[last - first + 1];
        below = new int[last + 1];
        int count = 0;
        int next = first;
        for (int number = first; number <= last; number++) {
            if (number == next || number == last) {
                found[count++] = number;
                next += Math.max(1, (int) (spacing * Math.sqrt(number)));
            }
            below[number] = count - 1;
        }
        points = Arrays.copyOf(found, count);
    }

    int size() {
        return points.length;
    }

    int point(int index) {
        return points[index];
    }

    int last() {
        return below.length - 1;
    }

    /**
     * Returns where a number lies: 2.25 is a quarter of the way from point 2
     * to point 3. Numbers off the grid count as its ends.
     */
    double locate(double number) {
        if (number <= points[0]) {
            return 0;
        } else if (number >= below.length - 1) {
            return points.length - 1;
        }
        int index = below[(int) number];
        return index + (number - points[index])
                / (points[index + 1] - points[index]);
    }

    /** Reads between two cells of an array, along a straight line. */
    static double read(double[] values, int start, double at) {
        int whole = (int) at;
        double low = values[start + whole];
        return at == whole ? low
                : low + (at - whole) * (values[start + whole + 1] - low);
    }
}
