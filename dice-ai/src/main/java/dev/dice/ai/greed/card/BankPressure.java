package dev.dice.ai.greed.card;

import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.List;

/**
 * What makes a bank worth more than its points. The first that holds counts.
 */
public enum BankPressure {
    /** Another bust would cost points. */
    TWO_BUSTS,

    /** The opening is still to be made. */
    UNOPENED;

    /** Returns those that can arise under some rules. */
    public static List<BankPressure> under(GreedRules rules) {
        List<BankPressure> pressures = new ArrayList<>();
        if (rules.countsBusts()) {
            pressures.add(TWO_BUSTS);
        }
        if (rules.leastBank(false) > rules.leastBank(true)) {
            pressures.add(UNOPENED);
        }
        return pressures;
    }

    /** Returns the current player's place in that list, or -1. */
    static int indexOf(GreedState state) {
        BankPressure pressure = state.busts(state.seat()) == 2 ? TWO_BUSTS
                : state.hasOpened(state.seat()) ? null : UNOPENED;
        return pressure == null ? -1 : under(state.rules()).indexOf(pressure);
    }
}
