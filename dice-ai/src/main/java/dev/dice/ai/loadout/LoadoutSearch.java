package dev.dice.ai.loadout;

import dev.dice.ai.Advisor;
import dev.dice.ai.games.GameSolver;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.advisor.GreedAdvisor;
import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Ranks the loadouts that a collection of dice allows, against one opponent. A
 * {@link Screening} picks a few, each gets an estimate under the true rules,
 * and the best are solved.
 */
public final class LoadoutSearch {
    /** The most dice that a collection may hold. */
    public static final int MAX_OWNED = 500;

    private static final int MOST_SOLVED = 5;
    private static final int TABLE_BYTES = 1 << 20;
    // The shares of the progress at which the first two stages end.
    private static final double SCREENED = 0.05;
    private static final double ESTIMATED = 0.35;

    private final GreedRules rules;
    private final Workers workers;
    private final DoubleConsumer progress;

    /** How much work a search does. It goes by counts, never by the clock. */
    public enum Depth {
        /** For a browser, which has one slow thread. */
        QUICK(6, 2e7),
        /** For two cores and half a minute. */
        THOROUGH(12, 1.2e8);

        private final int estimated;
        /** In the units of {@link GreedSolver#work}. */
        private final double solving;

        Depth(int estimated, double solving) {
            this.estimated = estimated;
            this.solving = solving;
        }
    }

    /** Takes rules in which the second seat has the opponent's dice. */
    public LoadoutSearch(GreedRules rules, Workers workers,
            DoubleConsumer progress) {
        this.rules = rules;
        this.workers = workers;
        this.progress = progress;
    }

    /**
     * Returns the best loadouts, filled up with fair dice, best first.
     *
     * @throws IllegalArgumentException if the rules refuse one of them
     */
    public List<RatedLoadout> rank(List<LoadedDie> owned, Depth depth) {
        progress.accept(0);
        List<GreedRules> games = new ArrayList<>();
        for (Loadout loadout : new Screening(rules, owned)
                .best(depth.estimated)) {
            games.add(with(loadout));
        }
        List<RatedLoadout> rated = estimate(games);
        List<GreedRules> affordable = new ArrayList<>();
        double work = 0;
        for (RatedLoadout one : rated) {
            GreedRules game = with(one.loadout());
            work += GreedSolver.work(game);
            if (work > depth.solving || affordable.size() == MOST_SOLVED) {
                break;
            }
            affordable.add(game);
        }
        for (int i = 0; i < affordable.size(); i++) {
            double from = ESTIMATED + (1 - ESTIMATED) * i / affordable.size();
            rated.set(i, solve(affordable.get(i), rated.get(i),
                    share -> progress.accept(from
                            + (1 - ESTIMATED) * share / affordable.size())));
        }
        return bestFirst(rated);
    }

    private GreedRules with(Loadout own) {
        return rules.with(GreedSettings.loadout(0), own);
    }

    private static List<RatedLoadout> bestFirst(List<RatedLoadout> rated) {
        List<RatedLoadout> sorted = new ArrayList<>(rated);
        sorted.sort(Comparator.comparingDouble(one -> -one.winChance()));
        return sorted;
    }

    private List<RatedLoadout> estimate(List<GreedRules> games) {
        RatedLoadout[] rated = new RatedLoadout[games.size()];
        for (int done = 0; done < rated.length; done += workers.size()) {
            progress.accept(
                    SCREENED + (ESTIMATED - SCREENED) * done / rated.length);
            int first = done;
            workers.run(part -> {
                if (first + part < rated.length) {
                    rated[first + part] = estimate(games.get(first + part));
                }
            });
        }
        return bestFirst(Arrays.asList(rated));
    }

    private static RatedLoadout estimate(GreedRules game) {
        TurnModel model = new TurnModel(game);
        TurnTable points = new TurnTable(model,
                new PointStakes(model.leastBank(true)), 0, 1);
        return new RatedLoadout(game.settings().get(GreedSettings.loadout(0)),
                points.roll(0, 0) * game.pointStep(),
                meanChance(new GreedAdvisor(model, null,
                        new TableMemory(TABLE_BYTES))),
                false);
    }

    private RatedLoadout solve(GreedRules game, RatedLoadout estimated,
            DoubleConsumer done) {
        GameSolver<GreedState, GreedMove> solver = GameSolvers.compile(game);
        return new RatedLoadout(estimated.loadout(),
                estimated.expectedTurnScore(),
                meanChance(solver.advisor(solver.solve(workers, done),
                        new TableMemory(TABLE_BYTES))),
                true);
    }

    private static double meanChance(Advisor<GreedState, GreedMove> advisor) {
        GreedRules game = (GreedRules) advisor.rules();
        return (advisor.winChance(game.start(2, 0)) + 1
                - advisor.winChance(game.start(2, 1))) / 2;
    }
}
