package dev.dice.ai.arena;

import dev.dice.core.text.Text;

/**
 * What {@link Arena#untilClear} found out about two players, as they were
 * listed. Whatever their true strengths, at most one run in twenty ends with a
 * verdict that is wrong.
 */
public enum Verdict {
    /** The first wins more games than the second. */
    FIRST_STRONGER,

    /** The second wins more games than the first. */
    SECOND_STRONGER,

    /** Each one's share of the wins is within the margin of a half. */
    WITHIN_MARGIN,

    /** The run ended before any of those was clear. */
    UNDECIDED;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
