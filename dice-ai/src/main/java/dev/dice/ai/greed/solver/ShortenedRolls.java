package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.RollOutcomes;
import dev.dice.ai.greed.model.TurnGraph;

/**
 * A node's roll as a ladder of ever shorter programs. Where a player would
 * bank with so many dice or fewer, and a larger bank is never worse, all keeps
 * that leave so few come down to the richest. High in a turn that leaves a
 * third of the work, and the result is the same.
 */
final class ShortenedRolls {
    private final TurnGraph graph;
    private final RollOutcomes whole;
    private final ScratchArrays scratch;

    /** By the dice up to which the player banks; made when first needed. */
    private final VectorisedRoll[] programs;

    /** By dice left: the most that a keep which leaves them gains. */
    private final int[] reaches;

    ShortenedRolls(TurnGraph graph, RollOutcomes whole, ScratchArrays scratch) {
        this.graph = graph;
        this.whole = whole;
        this.scratch = scratch;
        programs = new VectorisedRoll[whole.dice()];
        reaches = new int[whole.dice()];
        for (int option = 0; option < whole.options(); option++) {
            int left = graph.diceLeft(whole, option);
            if (left < reaches.length) {
                reaches[left] = Math.max(reaches[left], whole.gain(option));
            }
        }
    }

    int dice() {
        return whole.dice();
    }

    /**
     * Returns the most dice with which a player banks in all the rows that
     * those below some total look ahead to. Too few to save much count as none.
     *
     * @param lowestRolls by dice: the lowest total so far at which a player
     * would roll them
     */
    int bankingBelow(int total, int[] lowestRolls) {
        int banking = 0;
        while (banking + 1 < programs.length
                && lowestRolls[banking + 1] >= total + reaches[banking + 1]) {
            banking++;
        }
        return 2 * banking < programs.length - 1 ? 0 : banking;
    }

    VectorisedRoll program(int banking) {
        if (programs[banking] == null) {
            programs[banking] = new VectorisedRoll(
                    banking == 0 ? whole
                            : whole.whenBankingWith(banking, graph),
                    scratch);
        }
        return programs[banking];
    }
}
