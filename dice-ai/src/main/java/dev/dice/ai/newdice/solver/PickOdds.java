package dev.dice.ai.newdice.solver;

import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.core.newdice.NewDiceRules;

/**
 * The picks that are weighed under some rules, and the {@link MarginOdds} of
 * each, worked out when first needed. Thread-safe.
 */
public final class PickOdds {
    /** Where chances cannot be exact, margins lie a 32nd apart. */
    private static final int MARGIN_FINENESS = 32;

    private final Ladder dice;
    private final Ladder sides;
    private final Ladder margins;

    /**
     * By rung of dice, then of sides. Threads may race to fill one in, which
     * is harmless as it is immutable.
     */
    private final MarginOdds[][] byPick;

    /** Prepares for a rule set. */
    public PickOdds(NewDiceRules rules) {
        dice = Ladder.ofDice(rules.maxDice());
        sides = Ladder.ofSides(rules.maxSides());
        margins = Ladder.widening(0,
                Math.min(rules.target(), rules.maxDice() * rules.maxSides()),
                isExact(rules) ? rules.target() : MARGIN_FINENESS);
        byPick = new MarginOdds[dice.size()][sides.size()];
    }

    /** Tells whether every pick and every margin is counted. */
    static boolean isExact(NewDiceRules rules) {
        return rules.target() <= NewDiceSolver.MAX_TARGET
                && Math.max(rules.maxDice(), rules.maxSides())
                        <= PickLimit.MAX_EXACT;
    }

    Ladder dice() {
        return dice;
    }

    Ladder sides() {
        return sides;
    }

    Ladder margins() {
        return margins;
    }

    MarginOdds onRungs(int diceRung, int sidesRung) {
        MarginOdds odds = byPick[diceRung][sidesRung];
        if (odds == null) {
            odds = count(dice.rung(diceRung), sides.rung(sidesRung));
            byPick[diceRung][sidesRung] = odds;
        }
        return odds;
    }

    /** The margins of any legal pick. */
    MarginOdds of(int diceCount, int sideCount) {
        int diceRung = dice.ceiling(diceCount);
        int sidesRung = sides.ceiling(sideCount);
        return dice.rung(diceRung) == diceCount
                && sides.rung(sidesRung) == sideCount
                        ? onRungs(diceRung, sidesRung)
                        : count(diceCount, sideCount);
    }

    private MarginOdds count(int diceCount, int sideCount) {
        return new MarginOdds(WorthOdds.of(diceCount, sideCount), margins);
    }
}
