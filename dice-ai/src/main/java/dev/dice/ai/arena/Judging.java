package dev.dice.ai.arena;

import dev.dice.ai.Advisor;
import dev.dice.core.GameState;

/**
 * What a run does besides counting wins.
 *
 * @param yardstick grades the decisions; null for none
 * @param test stops the run once it is clear; null for none
 */
record Judging<S extends GameState<S, M>, M>(Advisor<S, M> yardstick,
        SequentialTest test) {
    static <S extends GameState<S, M>, M> Judging<S, M> none() {
        return new Judging<>(null, null);
    }

    /**
     * Whether the totals must be handed in after a game, wherever its block
     * ends. Grades go in singly, since a sum of doubles depends on its
     * grouping.
     */
    boolean needsTotalsAfter(long game) {
        return yardstick != null
                || (test != null && game % SequentialTest.GAMES_PER_LOOK == 0);
    }

    /** How many of so many games a run can take. */
    long mostGames(long games) {
        return test == null ? games : Math.min(games, test.mostGames());
    }

    /** Whether the run may stop here. */
    boolean isSettled(GameTotals totals) {
        return test != null
                && totals.games() % SequentialTest.GAMES_PER_LOOK == 0
                && verdict(totals) != Verdict.UNDECIDED;
    }

    /** Null without a test. */
    Verdict verdict(GameTotals totals) {
        return test == null ? null
                : test.verdict(totals.wins(0), totals.wins(1), totals.games());
    }
}
