package dev.dice.app.view;

import java.util.List;

/** A finished game's review, as a front end can show it. */
public interface ReviewReport {
    /** The whole review in lines of at most 76 columns. */
    record Written(List<String> lines) implements ReviewReport {
    }

    /**
     * The review's figures, to be drawn.
     *
     * @param result who won, and whether the chances are exact
     * @param chart one player's chance to win, or score
     * @param explanation what luck and choices are counted in
     * @param players by seat
     */
    record Charted(String result, ChartView chart, String explanation,
            List<Graded> players) implements ReviewReport {
    }

    /**
     * One player's luck against their skill. For one who plays alone, points
     * stand in for chances.
     *
     * @param name who
     * @param verdict both in everyday words
     * @param luck the chance to win that their dice added, or cost if negative
     * @param luckText that as a signed percentage
     * @param lost the chance that their choices gave away
     * @param lostText that as a signed percentage
     * @param mistakes the costliest first
     */
    record Graded(String name, String verdict, double luck, String luckText,
            double lost, String lostText, List<DrawnMistake> mistakes) {
    }

    /**
     * One mistake.
     *
     * @param when the turn, and what was at stake
     * @param cost the chance that it gave away
     * @param played the move made
     * @param playedDice the roll as that move left it; empty in a game that
     * keeps no dice
     * @param better the best move
     * @param betterDice the roll as that would have left it
     */
    record DrawnMistake(String when, String cost, String played,
            List<BoardView.TableDie> playedDice, String better,
            List<BoardView.TableDie> betterDice) {
    }
}
