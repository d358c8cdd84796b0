package dev.dice.ai.table;

import dev.dice.ai.RatedMove;
import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.Listener;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import java.util.List;

/**
 * The dice on a Greed table as a screen shows them: the last roll, which of its
 * dice are chosen to keep, and those set aside earlier.
 */
public final class GreedTable implements Listener<GreedState, GreedMove> {
    private GreedState state;
    private Dice roll = Dice.of();
    private Keep keep = Keep.at();
    private Dice aside = Dice.of();
    private boolean bust;
    private boolean banked;

    /** Whether the chosen dice were picked with banking in mind too. */
    private boolean chosenToBank;

    /** Starts with an empty table. */
    public GreedTable(GreedState start) {
        state = start;
    }

    @Override
    public void on(Event<GreedState, GreedMove> event) {
        state = event.after();
        chosenToBank = false;
        banked = !event.isRoll() && event.move().banks();
        if (event.isRoll()) {
            boolean allDice = event.roll().size() == state.rules().dice();
            aside = allDice ? Dice.of()
                    : Dice.parse(aside + " " + keep.from(roll));
            roll = event.roll();
            bust = !state.turn().hasRoll();
            keep = bust ? Keep.at() : state.turn().bestKeep();
        } else {
            keep = event.move().keep();
        }
    }

    /** Returns the last roll; empty before the first. */
    public Dice roll() {
        return roll;
    }

    /**
     * Returns the dice chosen from it. After each roll they start as the best
     * keep.
     */
    public Keep keep() {
        return keep;
    }

    /** Returns the dice kept from earlier rolls, since all were last rolled. */
    public Dice aside() {
        return aside;
    }

    /** Tells whether the last roll was a bust. */
    public boolean isBust() {
        return bust;
    }

    /** Tells whether the last keep was banked. */
    public boolean isBanked() {
        return banked;
    }

    /**
     * Returns the first of some ranked moves that is open to a player who can
     * only take the best bank.
     */
    public RatedMove<GreedMove> firstOpen(List<RatedMove<GreedMove>> ranked) {
        int at = 0;
        while (ranked.get(at).move().banks()
                && !ranked.get(at).move().equals(bestBank())) {
            at++;
        }
        return ranked.get(at);
    }

    /**
     * Moves a die between the keep and the dice to roll again; returns whether
     * there is such a die to choose.
     */
    public boolean toggle(int position) {
        boolean possible = state.turn().hasRoll() && position >= 0
                && position < roll.size();
        if (possible) {
            keep = keep.toggle(position);
            chosenToBank = !keep.equals(state.turn().bestKeep());
        }
        return possible;
    }

    /** Chooses the dice of a hinted move. */
    public void select(GreedMove hinted) {
        keep = hinted.keep();
        chosenToBank = hinted.banks();
    }

    /**
     * Returns the turn's points, counting the chosen dice if they are a legal
     * keep.
     */
    public int turnPoints() {
        return state.refusal(keep.andRoll()).isPresent() ? state.turn().points()
                : state.turn().pointsWith(keep);
    }

    /**
     * Returns the move that takes the best bank or, if there is none, one whose
     * refusal says why.
     */
    public GreedMove bestBank() {
        return state.parseMove("bank");
    }

    /**
     * Returns the move that banks the chosen dice; an untouched choice, or a
     * hint to roll, stands for the best bank.
     */
    public GreedMove chosenBank() {
        return chosenToBank ? keep.andBank() : bestBank();
    }
}
