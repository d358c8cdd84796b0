package dev.dice.ai.greed.model;

/**
 * What the ways a turn can end are worth to its player. Totals are in
 * units.
 */
public interface Stakes {
    /** Returns the value of a bust. */
    double afterBust();

    /**
     * Returns the value of banking a total. The dice that rolling on would
     * have used matter only where the next player may take them over.
     */
    double afterBank(int total, int diceLeft);

    /**
     * Returns the value of a roll that wins the game, with a total at
     * stake.
     */
    double afterWin(int total);

    /** Returns the least that may be banked. */
    int leastBank();

    /** Returns the most that the total may come to. */
    int mostTotal();

    /**
     * Returns the turn total that reaches the target. From there on, values
     * are chances that only rise.
     */
    int toTarget();
}
