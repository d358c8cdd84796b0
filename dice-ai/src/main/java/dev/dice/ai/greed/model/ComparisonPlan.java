package dev.dice.ai.greed.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Plans how to find the largest of many sets of options with few comparisons,
 * by building each set from sets already compared.
 *
 * <p>
 * Loaded dice have thousands of sets. To find the known parts of one quickly,
 * each slot is listed under its rarest option only.
 */
final class ComparisonPlan {
    private static final int NONE = -1;

    /** By slot: the options that it is the largest of. */
    private final List<int[]> sets = new ArrayList<>();
    private int[] firsts;
    private int[] seconds;

    /** By slot: the one listed before it under the same option. */
    private int[] earlier;

    // By option: how many sets have it, the last slot listed under it, and
    // whether the set in hand has it.
    private final int[] uses;
    private final int[] latest;
    private final boolean[] wanted;

    /** By offer: its slot, or -1 if it has no option. */
    private final int[] slots;

    ComparisonPlan(int options, int[][] offers) {
        uses = new int[options];
        latest = new int[options];
        wanted = new boolean[options];
        firsts = new int[options + 1];
        seconds = new int[firsts.length];
        earlier = new int[firsts.length];
        for (int[] offer : offers) {
            for (int option : offer) {
                uses[option]++;
            }
        }
        Arrays.fill(latest, NONE);
        for (int i = 0; i < options; i++) {
            add(new int[] {i}, i, i);
        }
        slots = new int[offers.length];
        int left = slots.length;
        // Small sets first, as the larger are made of them.
        for (int size = 0; left > 0; size++) {
            for (int i = 0; i < slots.length; i++) {
                if (offers[i].length == size) {
                    slots[i] = size == 0 ? NONE : slotFor(offers[i]);
                    left--;
                }
            }
        }
    }

    private int slotFor(int[] set) {
        want(set, true);
        int[] parts = knownParts(set);
        int largest = parts[0];
        for (int part : parts) {
            largest = sets.get(part).length > sets.get(largest).length ? part
                    : largest;
        }
        want(sets.get(largest), false);
        int[] rest = new int[set.length - sets.get(largest).length];
        int count = 0;
        for (int option : set) {
            if (wanted[option]) {
                rest[count++] = option;
            }
        }
        // Any known part that covers the rest will do, even if the two overlap.
        int other = NONE;
        for (int i = 0; other == NONE && count > 0 && i < parts.length; i++) {
            other = countWanted(sets.get(parts[i])) == count ? parts[i] : NONE;
        }
        want(rest, false);
        return count == 0 ? largest
                : add(set, largest, other == NONE ? slotFor(rest) : other);
    }

    private void want(int[] options, boolean isWanted) {
        for (int option : options) {
            wanted[option] = isWanted;
        }
    }

    private int countWanted(int[] options) {
        int count = 0;
        for (int option : options) {
            count += wanted[option] ? 1 : 0;
        }
        return count;
    }

    /** Returns the slots that lie within the set in hand. */
    private int[] knownParts(int[] set) {
        int[] parts = new int[2 * set.length];
        int count = 0;
        for (int option : set) {
            for (int slot = latest[option]; slot != NONE;
                    slot = earlier[slot]) {
                int[] part = sets.get(slot);
                int at = part.length - 1;
                while (at >= 0 && wanted[part[at]]) {
                    at--;
                }
                if (at < 0) {
                    parts = count < parts.length ? parts
                            : Arrays.copyOf(parts, 2 * count);
                    parts[count++] = slot;
                }
            }
        }
        return Arrays.copyOf(parts, count);
    }

    private int add(int[] set, int first, int second) {
        int slot = sets.size();
        if (slot == firsts.length) {
            firsts = Arrays.copyOf(firsts, 2 * slot);
            seconds = Arrays.copyOf(seconds, 2 * slot);
            earlier = Arrays.copyOf(earlier, 2 * slot);
        }
        int rarest = set[0];
        for (int option : set) {
            rarest = uses[option] < uses[rarest] ? option : rarest;
        }
        sets.add(set);
        firsts[slot] = first;
        seconds[slot] = second;
        earlier[slot] = latest[rarest];
        latest[rarest] = slot;
        return slot;
    }

    /** Returns an offer's slot, or -1 if it has no option. */
    int slot(int offer) {
        return slots[offer];
    }

    int[] firsts() {
        return Arrays.copyOf(firsts, sets.size());
    }

    int[] seconds() {
        return Arrays.copyOf(seconds, sets.size());
    }
}
