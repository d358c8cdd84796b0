package dev.dice.ai.greed.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Gives each distinct array of numbers a number of its own, from 0. It is a
 * hash table, as a phone's library has none for arrays.
 */
final class NumberedSets {
    private static final int FIRST_ROOM = 64;

    private final List<int[]> sets = new ArrayList<>();

    /** A set's number plus 1, or 0. At most half full. */
    private int[] table = new int[FIRST_ROOM];

    /** Returns a set's number. If it is new, the array is taken over. */
    int add(int[] set) {
        int cell = cellOf(set);
        if (table[cell] > 0) {
            return table[cell] - 1;
        }
        sets.add(set);
        table[cell] = sets.size();
        if (2 * sets.size() > table.length) {
            table = new int[2 * table.length];
            for (int i = 0; i < sets.size(); i++) {
                table[cellOf(sets.get(i))] = i + 1;
            }
        }
        return sets.size() - 1;
    }

    private int cellOf(int[] set) {
        int cell =
                (Arrays.hashCode(set) & Integer.MAX_VALUE) % (table.length - 1);
        while (table[cell] > 0
                && !Arrays.equals(sets.get(table[cell] - 1), set)) {
            cell = (cell + 1) % table.length;
        }
        return cell;
    }

    int[] get(int number) {
        return sets.get(number);
    }

    int size() {
        return sets.size();
    }
}
