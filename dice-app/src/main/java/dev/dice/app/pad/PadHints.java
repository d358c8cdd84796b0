package dev.dice.app.pad;

import dev.dice.app.ranking.Choice;
import dev.dice.app.ranking.Ranking;
import dev.dice.core.Dice;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A pad's hints as lines, for when the total or the dice left go unsaid. */
public final class PadHints {
    /** Totals are tried up to this many times what a single 1 scores. */
    private static final int ONES_TRIED = 30;

    private final Pad pad;
    private final PadOdds odds;

    /** Takes a pad, and refuses one whose game is over. */
    public PadHints(Pad pad, PadOdds odds) {
        if (pad.isOver()) {
            throw new IllegalArgumentException("The game is over.");
        }
        this.pad = pad;
        this.odds = odds;
    }

    /** Ranks the choices, the best first. */
    public List<String> of(int total, int diceLeft) {
        Ranking ranking = odds.hint(pad, total, diceLeft);
        List<String> lines = new ArrayList<>();
        for (Choice choice : ranking.choices()) {
            lines.add((lines.isEmpty() ? "Best: " : "Else: ") + choice.words());
        }
        lines.addAll(ranking.notes());
        return lines;
    }

    /** Gives the best choice for each number of dice that a total can leave. */
    public List<String> of(int total) {
        List<String> lines = new ArrayList<>();
        IllegalArgumentException refusal = null;
        for (int dice = 1; dice <= pad.rules().dice(); dice++) {
            try {
                lines.add(label(dice)
                        + odds.hint(pad, total, dice).choices().get(0).words());
            } catch (IllegalArgumentException impossible) {
                refusal = impossible;
            }
        }
        if (lines.isEmpty()) {
            throw refusal;
        }
        return lines;
    }

    /**
     * Says whether to take over any bank on offer, and the total from which to
     * bank with each number of dice left.
     */
    public List<String> forTheTurn() {
        List<String> lines = new ArrayList<>(
                pad.hasOffer() ? of(0) : List.of());
        int step = pad.rules().pointStep();
        int one = pad.rules().scoring().best(Dice.of(1)).points();
        int most = Math.min(pad.position().mostTotal(),
                ONES_TRIED * Math.max(2 * step, one));
        for (int dice = 1; dice <= pad.rules().dice(); dice++) {
            int total = step;
            while (total <= most && !banks(total, dice)) {
                total += step;
            }
            lines.add(label(dice) + (total <= most
                    ? "bank from " + Text.number(total) + "."
                    : "roll with any total up to " + Text.number(most) + "."));
        }
        return lines;
    }

    private boolean banks(int total, int dice) {
        try {
            return odds.banks(pad, total, dice);
        } catch (IllegalArgumentException impossible) {
            return false;
        }
    }

    private static String label(int dice) {
        return Text.dice(dice) + " left: ";
    }
}
