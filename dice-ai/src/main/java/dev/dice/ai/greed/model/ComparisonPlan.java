package dev.dice.ai.greed.model;

import java.util.Arrays;
import java.util.List;

/**
 * Plans how to find the largest of many sets of options with few comparisons,
 * by building each set from sets already compared.
 */
final class ComparisonPlan {
    private static final int BITS_PER_WORD = 64;

    private final int words;

    /** By slot: the options that it is the largest of, as bits. */
    private long[][] sets = new long[0][];
    private int[] sizes = new int[0];
    private int[] firsts = new int[0];
    private int[] seconds = new int[0];

    ComparisonPlan(int options) {
        words = options / BITS_PER_WORD + 1;
        for (int i = 0; i < options; i++) {
            add(bits(new int[] {i}), 1, i, i);
        }
    }

    /** Returns the slot of each set of options, or -1 for an empty one. */
    int[] slotsFor(List<int[]> offers) {
        int[] slots = new int[offers.size()];
        int left = slots.length;
        // Small sets first, as the larger are made of them.
        for (int size = 0; left > 0; size++) {
            for (int i = 0; i < slots.length; i++) {
                if (offers.get(i).length == size) {
                    slots[i] =
                            size == 0 ? -1 : slotFor(bits(offers.get(i)), size);
                    left--;
                }
            }
        }
        return slots;
    }

    private int slotFor(long[] set, int size) {
        int largest = -1;
        int most = 0;
        long outside = ~set[0];
        for (int slot = sets.length - 1; slot >= 0 && most < size; slot--) {
            // The first word alone rules out nearly every slot.
            if ((sets[slot][0] & outside) == 0 && sizes[slot] > most
                    && within(sets[slot], set)) {
                largest = slot;
                most = sizes[slot];
            }
        }
        if (sizes[largest] == size) {
            return largest;
        }
        long[] rest = new long[words];
        for (int i = 0; i < words; i++) {
            rest[i] = set[i] & ~sets[largest][i];
        }
        // Any known part that covers the rest will do, even if the two overlap.
        for (int slot = 0; slot < sizes.length; slot++) {
            if ((sets[slot][0] & outside) == 0 && within(rest, sets[slot])
                    && within(sets[slot], set)) {
                return add(set, size, largest, slot);
            }
        }
        return add(set, size, largest, slotFor(rest, size - sizes[largest]));
    }

    private static boolean within(long[] part, long[] whole) {
        for (int i = 0; i < part.length; i++) {
            if ((part[i] & ~whole[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    private long[] bits(int[] options) {
        long[] set = new long[words];
        for (int option : options) {
            set[option / BITS_PER_WORD] |= 1L << (option % BITS_PER_WORD);
        }
        return set;
    }

    private int add(long[] set, int size, int first, int second) {
        long[][] more = new long[sets.length + 1][];
        System.arraycopy(sets, 0, more, 0, sets.length);
        more[sets.length] = set;
        sets = more;
        sizes = append(sizes, size);
        firsts = append(firsts, first);
        seconds = append(seconds, second);
        return sizes.length - 1;
    }

    private static int[] append(int[] values, int value) {
        int[] more = Arrays.copyOf(values, values.length + 1);
        more[values.length] = value;
        return more;
    }

    int[] firsts() {
        return firsts;
    }

    int[] seconds() {
        return seconds;
    }
}
