package dev.dice.app.view;

import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A game in progress, or just over.
 *
 * @param title the rules' name, and the winning score or the round
 * @param rules the rules, for help
 * @param stage what the table waits for
 * @param seats the players, in order
 * @param board the dice
 * @param length when the game ends
 * @param goal what this turn must mind, such as the total to beat or a pit to
 * clear; mostly empty
 * @param prompt the main line: what the chosen dice are worth, a question, or
 * who has won
 * @param notes what goes with it: a hint, why a move is refused, the summary of
 * a finished game
 * @param log the latest things that happened, oldest first
 * @param waiting the slow work that holds things up, or {@link Waiting#NONE}
 * @param estimating how far a solve is that nobody waits for, or how long one
 * on offer would take; otherwise empty
 * @param unsaved why the game as it stands is not saved; empty if it is
 * @param offers what may be done next
 * @param menu what may be done too, but is seldom wanted
 */
public record TableView(String title, Rules<?, ?> rules, Stage stage,
        List<SeatView> seats, BoardView board, GameLength length, String goal,
        Line prompt, List<Line> notes, List<LogLine> log, Waiting waiting,
        String estimating, String unsaved, List<Offer> offers,
        List<Offer> menu) implements View {
    /** Returns everyone's score on one line. */
    public String scores() {
        List<String> scores = new ArrayList<>();
        for (SeatView seat : seats) {
            scores.add(seat.name() + " " + Text.number(seat.score())
                    + (seat.resigned() ? " (resigned)" : ""));
        }
        return Text.join(" | ", scores);
    }

    /** Returns a number that changes with every step of the game. */
    public long step() {
        return log.isEmpty() ? -1 : log.get(log.size() - 1).number();
    }

    /** Tells whether a person may now change which dice are kept. */
    public boolean hasKeepToChoose() {
        return stage == Stage.CHOOSE && board instanceof BoardView.Greed greed
                && !greed.keepIsFixed();
    }
}
