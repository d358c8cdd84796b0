package dev.dice.app.desk;

import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.SeatView;
import dev.dice.app.view.Waiting;
import dev.dice.core.Rules;
import dev.dice.core.greed.LoadedDie;
import java.util.List;

/**
 * What the {@link AdviceDesk} shows.
 *
 * @param rules the rules of the game
 * @param seats the players, the user first
 * @param standing the same for a form that corrects them
 * @param turn the current player's turn
 * @param news what the last step did, or why an action was refused
 * @param entry what is being entered
 * @param moves the moves that are due, best first; empty until they are rated
 * @param outlook the user's chance and how sure it is, or an empty text
 * @param solving the solve that will make the chances exact
 * @param estimating how long a slow solve takes, or how far it is
 * @param offers the command for a {@link DeskAction.Solving}, if there is one
 * @param keys the keys that belong on the page
 * @param over whether the game has ended
 */
public record DeskView(Rules<?, ?> rules, List<SeatView> seats,
        TypedScores standing, TurnSoFar turn, Line news, Entry entry,
        List<Move> moves, String outlook, Waiting solving,
        String estimating, List<Offer> offers, List<KeyView> keys,
        boolean over) {

    /** The keypad that an entry needs. */
    public enum Keypad {
        /** The six faces. */
        FACES,
        /** The ten digits. */
        DIGITS
    }

    /**
     * A roll or a number, as far as it has been entered.
     *
     * @param prompt what is asked for, or who has won
     * @param goal what the turn must reach, and what a bust would cost
     * @param pad the keypad
     * @param open whether the keypad takes anything now
     * @param next the die that the next face is for
     * @param dice a place for each die, with the best move's marked as kept;
     * face 0 is yet to come
     * @param number the number typed, or an empty text
     * @param diceLeft the answers to how many dice its bank left; none unless
     * that matters
     */
    public record Entry(String prompt, String goal, Keypad pad, boolean open,
            LoadedDie next, List<BoardView.TableDie> dice, String number,
            List<Integer> diceLeft) {
    }

    /**
     * A rated move.
     *
     * @param words such as "Keep 1 5 and roll 4 dice"
     * @param odds such as "54.2% to win, 15.7% to bust"
     */
    public record Move(String words, String odds) {
    }

    /** A key, its label, and whether it does anything now. */
    public record KeyView(DeskAction.Key key, String label, boolean enabled) {
    }
}
