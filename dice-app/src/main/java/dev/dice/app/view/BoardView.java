package dev.dice.app.view;

import dev.dice.core.Dice;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import java.util.List;

/** The dice of either game. */
public interface BoardView {
    /**
     * Returns a few words on the current player's turn, to go beside their
     * score.
     */
    String turnNote();

    /** What becomes of a die in Greed. */
    enum Fate {
        /** The game has had no roll yet. */
        UNROLLED,
        /** Rolled, by a computer that has yet to choose. */
        UNDECIDED,
        /** Kept. */
        KEPT,
        /** To be rolled again. */
        TO_ROLL,
        /** Kept and banked. */
        BANKED,
        /** Left on the table by a bank. */
        LEFT,
        /** Part of a bust. */
        BUST,

        /** One of the dice that won the game outright. */
        WINNING
    }

    /**
     * One die of Greed's last roll.
     *
     * @param face what {@link Pips#shown} gives
     * @param fate what becomes of it
     * @param name which of a loadout it is; empty if the player has none
     */
    record TableDie(int face, Fate fate, String name) {
        /** Makes a fair die. */
        public TableDie(int face, Fate fate) {
            this(face, fate, "");
        }

        /** Makes the die at a position among those that a turn has in play. */
        public TableDie(int face, Fate fate, Turn turn, int position) {
            this(face, fate, turn.isLoaded() ? turn.die(position).name() : "");
        }
    }

    /**
     * Greed's table. A finished turn stays on it until the next roll.
     *
     * @param dice the last roll, each die in its place
     * @param aside the dice kept from earlier rolls, since all were last rolled
     * @param turnPoints the current turn's points, with the dice shown as kept
     * @param diceDue how many dice the next roll has, when one is due
     * @param caption what came of the dice shown, such as a bust and its cost
     * @param keepIsFixed whether a house rule leaves no choice of dice
     * @param loaded the dice of the next roll, if they are loaded; else none
     */
    record Greed(List<TableDie> dice, Dice aside, int turnPoints, int diceDue,
            Line caption, boolean keepIsFixed, List<LoadedDie> loaded)
            implements BoardView {
        @Override
        public String turnNote() {
            return "+" + Text.number(turnPoints) + " this turn";
        }

        /** Tells whether any die of the roll has some fate. */
        public boolean has(Fate fate) {
            for (TableDie die : dice) {
                if (die.fate() == fate) {
                    return true;
                }
            }
            return false;
        }
    }

    /**
     * One player's roll in A New Dice Game, the face that counts, and its
     * worth.
     */
    record RoundRoll(String name, Dice dice, int countingFace, int worth) {
        /** Writes how its worth comes about, such as "3 x 4 = 12". */
        public String sum() {
            return Text.number(dice.count(countingFace)) + " x "
                    + Text.number(countingFace) + " = " + Text.number(worth);
        }
    }

    /**
     * A New Dice Game's table.
     *
     * @param round the number of the round being played
     * @param rolls none, one or both rolls of the last round that had any
     * @param picksDice whether the next pick is of dice; otherwise of sides
     * @param least the lowest pick allowed
     * @param most the highest
     * @param hinted the pick that a hint chose, or 0
     * @param turnNote what the current player does next
     */
    record NewDice(long round, List<RoundRoll> rolls, boolean picksDice,
            int least, int most, int hinted, String turnNote)
            implements BoardView {
        /** The pick that a person starts from. */
        public static final int USUAL_PICK = 6;

        /** Returns the allowed pick that is nearest to a number. */
        public int nearest(long number) {
            return (int) Math.max(least, Math.min(most, number));
        }
    }
}
