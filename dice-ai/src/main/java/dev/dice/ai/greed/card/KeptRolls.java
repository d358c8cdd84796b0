package dev.dice.ai.greed.card;

import dev.dice.ai.greed.model.RollOutcomes;
import dev.dice.ai.greed.model.TurnGraph;
import dev.dice.ai.greed.model.TurnModel;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What rolls come to under one row of keep bonuses. With the keep settled, the
 * hundreds of rolls at a node merge into a few outcomes.
 */
final class KeptRolls {
    private final TurnModel model;
    private final int[] bonus;

    /** By the room left below a ceiling, and by node; the first roll last. */
    private final Outcome[][][] compiled;

    /** Rolls that a card treats alike. Gains are in units. */
    static final class Outcome {
        private final int gain;
        private final int node;
        private final int dice;
        private final int bankGain;
        private final int bankDice;
        private double chance;

        private Outcome(TurnGraph graph, RollOutcomes rolls, int keep,
                int bank) {
            gain = rolls.gain(keep);
            node = rolls.node(keep);
            dice = graph.node(node).dice();
            bankGain = bank < 0 ? 0 : rolls.gain(bank);
            bankDice = bank < 0 ? 1 : graph.diceLeft(rolls, bank);
        }

        int gain() {
            return gain;
        }

        int node() {
            return node;
        }

        int dice() {
            return dice;
        }

        /** The most that may be banked from the roll; 0 if nothing. */
        int bankGain() {
            return bankGain;
        }

        int bankDice() {
            return bankDice;
        }

        double chance() {
            return chance;
        }
    }

    /** Takes the bonuses in units, by node. */
    KeptRolls(TurnModel model, int[] bonus) {
        this.model = model;
        this.bonus = bonus;
        compiled = new Outcome[model.recurrence().maxGain() + 1][][];
    }

    /** Returns the outcomes by node, where no keep may gain more than room. */
    Outcome[][] within(int room) {
        int most = Math.min(room, compiled.length - 1);
        Outcome[][] byNode = compiled[most];
        if (byNode == null) {
            TurnGraph graph = model.graph();
            byNode = new Outcome[graph.size() + 1][];
            for (int node = 0; node < byNode.length; node++) {
                byNode[node] = merge(node < graph.size() ? graph.node(node)
                        : graph.firstRoll(), most);
            }
            compiled[most] = byNode;
        }
        return byNode;
    }

    /** A slot stands for the options of two earlier ones, or is an option. */
    private Outcome[] merge(RollOutcomes rolls, int room) {
        int[] keeps = new int[rolls.slots()];
        int[] banks = new int[keeps.length];
        Map<Integer, Outcome> merged = new LinkedHashMap<>();
        for (int slot = 0; slot < keeps.length; slot++) {
            if (slot < rolls.options()) {
                keeps[slot] = rolls.gain(slot) <= room ? slot : -1;
                banks[slot] = rolls.mayBank(slot) ? keeps[slot] : -1;
            } else {
                int one = rolls.first(slot);
                int other = rolls.second(slot);
                keeps[slot] = better(rolls, keeps[one], keeps[other], 1);
                banks[slot] = better(rolls, banks[one], banks[other], 0);
            }
            if (keeps[slot] >= 0 && rolls.weight(slot) > 0) {
                int key = keeps[slot] * (rolls.options() + 1) + banks[slot];
                if (!merged.containsKey(key)) {
                    merged.put(key, new Outcome(model.graph(), rolls,
                            keeps[slot], banks[slot]));
                }
                merged.get(key).chance += rolls.weight(slot);
            }
        }
        return merged.values().toArray(new Outcome[0]);
    }

    /** Compares options with their bonuses counted once or not at all. */
    private int better(RollOutcomes rolls, int one, int other, int times) {
        if (one < 0 || other < 0) {
            return Math.max(one, other);
        }
        int richer = rolls.gain(one) - rolls.gain(other);
        int more = richer
                + times * (bonus[rolls.node(one)] - bonus[rolls.node(other)]);
        int moreDice = model.graph().diceLeft(rolls, one)
                - model.graph().diceLeft(rolls, other);
        return CardPlayer.isBetter(more, richer, moreDice) ? one : other;
    }
}
