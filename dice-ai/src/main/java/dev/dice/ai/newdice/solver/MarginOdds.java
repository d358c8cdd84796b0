package dev.dice.ai.newdice.solver;

import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.core.newdice.NewDiceRules;

/**
 * The picks that are weighed under some rules, and the {@link Swing} of each,
 * worked out when first needed. Thread-safe.
 */
public final class MarginOdds {
    /** Where chances cannot be exact, margins lie a 32nd apart. */
    private static final int MARGIN_FINENESS = 32;

    private final Ladder dice;
    private final Ladder sides;
    private final Ladder margins;

    /**
     * By rung of dice, then of sides. Threads may race to fill one in, which
     * is harmless as it is immutable.
     */
    private final Swing[][] swings;

    /** Prepares for a rule set. */
    public MarginOdds(NewDiceRules rules) {
        dice = Ladder.ofDice(rules.maxDice());
        sides = Ladder.ofSides(rules.maxSides());
        margins = Ladder.widening(0,
                Math.min(rules.target(), rules.maxDice() * rules.maxSides()),
                isExact(rules) ? rules.target() : MARGIN_FINENESS);
        swings = new Swing[dice.size()][sides.size()];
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

    Swing onRungs(int diceRung, int sidesRung) {
        Swing swing = swings[diceRung][sidesRung];
        if (swing == null) {
            swing = count(dice.rung(diceRung), sides.rung(sidesRung));
            swings[diceRung][sidesRung] = swing;
        }
        return swing;
    }

    /** The swing of any legal pick. */
    Swing of(int diceCount, int sideCount) {
        int diceRung = dice.ceiling(diceCount);
        int sidesRung = sides.ceiling(sideCount);
        return dice.rung(diceRung) == diceCount
                && sides.rung(sidesRung) == sideCount
                        ? onRungs(diceRung, sidesRung)
                        : count(diceCount, sideCount);
    }

    private Swing count(int diceCount, int sideCount) {
        return new Swing(WorthOdds.of(diceCount, sideCount), margins);
    }
}
