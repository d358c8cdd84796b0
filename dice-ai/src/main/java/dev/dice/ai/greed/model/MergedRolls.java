package dev.dice.ai.greed.model;

import java.util.Arrays;

/** Collects the rolls at one node, and merges those that offer the same. */
final class MergedRolls {
    private final NumberedSets distinct = new NumberedSets();
    private double[] chances = new double[1];

    /** Takes a roll's coded options, each once, and takes the array over. */
    void add(int[] codes, double chance) {
        Arrays.sort(codes);
        int offer = distinct.add(codes);
        if (offer == chances.length) {
            chances = Arrays.copyOf(chances, 2 * offer);
        }
        chances[offer] += chance;
    }

    int size() {
        return distinct.size();
    }

    /** In rising order, and so the richest last. */
    int[] codes(int offer) {
        return distinct.get(offer);
    }

    double chance(int offer) {
        return chances[offer];
    }
}
