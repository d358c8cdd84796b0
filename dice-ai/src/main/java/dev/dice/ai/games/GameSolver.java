package dev.dice.ai.games;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import java.util.function.DoubleConsumer;

/**
 * One rule set, compiled: it finds the two-player table, and turns that table
 * into advice.
 */
public interface GameSolver<S extends GameState<S, M>, M> {
    /** Returns the rules. */
    Rules<S, M> rules();

    /**
     * Returns the mover's chance by their score and the other's, reporting the
     * share done as it goes.
     */
    double[][] solve(Workers workers, DoubleConsumer progress);

    /**
     * Returns an advisor that follows a solved table, or estimates if that is
     * null.
     */
    Advisor<S, M> advisor(double[][] tableOrNull, TableMemory memory);
}
