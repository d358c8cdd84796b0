package dev.dice.ai.strategy;

/**
 * How {@code clever} feels about the score, from careful to reckless. That it
 * risks more when ahead than when level is its character, not the best play.
 */
public enum CleverMood {
    /** About level with the best opponent: careful. */
    LEVEL,

    /** Ahead: riskier. */
    LEADING,

    /** Behind: riskiest. */
    BEHIND;

    /** Scores within a twentieth of the target are about level. */
    private static final int LEVEL_MARGINS_IN_TARGET = 20;

    /** Returns the mood for a lead, which is negative when trailing. */
    public static CleverMood of(int lead, int target) {
        if (Math.abs(lead) <= target / LEVEL_MARGINS_IN_TARGET) {
            return LEVEL;
        }
        return lead > 0 ? LEADING : BEHIND;
    }
}
