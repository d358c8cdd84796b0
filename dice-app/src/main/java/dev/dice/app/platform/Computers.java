package dev.dice.app.platform;

import dev.dice.ai.Advisor;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import java.util.List;

/** The computer players and advisors that a platform can run. */
public interface Computers {
    /** Returns the ids of the players that a menu lists for a game. */
    List<String> ids(Game game);

    /**
     * Returns the id of the player that a typed name stands for, who need not
     * be listed.
     *
     * @throws IllegalArgumentException if there is none under these rules
     */
    String find(String typed, Rules<?, ?> rules);

    /**
     * Builds any of them but {@code expert}, who follows the advisor. This is
     * slow work.
     */
    <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules);

    /** Tells whether a game has an advisor here. */
    boolean advises(Game game);

    /**
     * Tells whether the advisor is so slow to build that it must be done
     * before the game, and not at its first use.
     */
    boolean buildsAdvisorFirst();

    /**
     * Tells whether the advisor is better for a {@link SolveRequest}, which
     * may be made unasked.
     */
    boolean canSolve(Rules<?, ?> rules, int players);

    /**
     * Says how long any other solve takes here, as in "a few minutes"; an
     * empty text if the game has no table.
     */
    String solveTime(Rules<?, ?> rules, int players);

    /**
     * Builds the advisor from a solved table or, if that is null, from what is
     * at hand. This is slow work.
     */
    <S extends GameState<S, M>, M> Advisor<S, M> advisor(Rules<S, M> rules,
            int players, double[][] table, BuildProgress progress);

    /** Describes what a player or an advisor threw. */
    String describe(Throwable failure);
}
