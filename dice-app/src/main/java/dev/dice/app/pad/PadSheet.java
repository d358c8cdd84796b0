package dev.dice.app.pad;

import dev.dice.core.Dice;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A pad's turns as a sheet: a row for each round, a column for each seat. */
public final class PadSheet {
    private static final int COMMON = 6;

    /** The commonest totals, in what a 5 scores: 300 to 500, 1,000, 1,500. */
    private static final int[] USUAL_FIVES = {6, 7, 8, 10, 20, 30};

    private PadSheet() {
    }

    /**
     * Returns the rounds that have begun, the one that is due included. A cell
     * is null where a seat has had no turn.
     */
    public static List<List<PadTurn>> rounds(Pad pad) {
        List<PadTurn> turns = pad.turns();
        int count = !pad.isOver() ? pad.round()
                : turns.isEmpty() ? 0 : turns.get(turns.size() - 1).round();
        List<List<PadTurn>> rounds = new ArrayList<>();
        while (rounds.size() < count) {
            rounds.add(Arrays.asList(new PadTurn[pad.everyone().size()]));
        }
        for (PadTurn turn : turns) {
            rounds.get(turn.round() - 1).set(turn.seat(), turn);
        }
        return rounds;
    }

    /** Says why a turn is marked on the sheet; an empty text if it is not. */
    public static String remark(PadTurn turn) {
        return !turn.counted() ? "Past the end of the game, so not counted."
                : turn.objection().isEmpty() ? ""
                        : "Counted, though the rules object. "
                                + turn.objection();
    }

    /**
     * Returns a few totals that a turn may well come to: one on the sheet or,
     * for null, the one that is due.
     */
    public static List<Integer> commonTotals(Pad whole, PadTurn turn) {
        Pad pad =
                turn == null ? whole : whole.before(turn.round(), turn.seat());
        GreedRules rules = pad.rules();
        GreedState state = pad.state().position();
        int step = rules.pointStep();
        // Most totals are made of 1s and 5s, and a 5 is half a 1.
        int spacing = Math.max(1,
                rules.scoring().best(Dice.of(1)).points() / 2 / step) * step;
        List<Integer> wanted = new ArrayList<>();
        if (state.mostTotal() <= USUAL_FIVES[COMMON - 1] * spacing) {
            // The total that hits an exact target.
            wanted.add(state.mostTotal());
        }
        for (int fives : USUAL_FIVES) {
            wanted.add(fives * spacing);
        }
        int least = Math.max(spacing,
                Math.max(state.leastBank(), rules.firstThrow()));
        for (int i = 0; i < COMMON; i++) {
            wanted.add(least + (step - least % step) % step + i * spacing);
        }
        List<Integer> totals = new ArrayList<>();
        for (int total : wanted) {
            if (totals.size() < COMMON && !totals.contains(total)
                    && !pad.state().whyNotBank(total).isPresent()) {
                totals.add(total);
            }
        }
        Collections.sort(totals);
        return totals;
    }
}
