package dev.dice.app.solving;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.newdice.solver.NewDiceSolver;
import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.text.Text;
import java.util.Optional;

/** Says which limit keeps a game from being solved exactly. */
public final class ExactLimits {
    private ExactLimits() {
    }

    /**
     * Returns that as a sentence; nothing if the game can be solved exactly,
     * however slowly.
     */
    public static Optional<String> passedBy(Rules<?, ?> rules, int players) {
        if (players != 2) {
            return Optional.of("Only games of two players are solved exactly.");
        } else if (rules instanceof GreedRules greed) {
            return GameSolvers.hasTable(rules, players) ? Optional.empty()
                    : Optional.of(ofGreed(greed));
        }
        NewDiceRules picks = (NewDiceRules) rules;
        return GameSolvers.hasTable(rules, players) && Math.max(picks.maxDice(),
                picks.maxSides()) <= PickLimit.MAX_EXACT
                        ? Optional.empty()
                        : Optional.of(rules.game().title()
                                + " is solved exactly with max-dice and "
                                + "max-sides up to " + PickLimit.MAX_EXACT
                                + " and a target up to "
                                + NewDiceSolver.MAX_TARGET + ".");
    }

    private static String ofGreed(GreedRules rules) {
        long mostTarget = (long) GreedSolver.MAX_TARGET * rules.pointStep();
        if (rules.rounds() > 0) {
            return "A game of fixed rounds is not solved exactly.";
        } else if (rules.offersTakeovers()) {
            return "A game with piggyback is not solved exactly.";
        } else if (rules.target() > mostTarget) {
            return "These rules score in steps of "
                    + Text.number(rules.pointStep())
                    + ", and are not solved exactly past a target of "
                    + Text.number(mostTarget) + ".";
        }
        return (rules.countsBusts() ? "With what a third bust costs, these"
                : "These")
                + " rules would take too much time or memory to solve exactly.";
    }
}
