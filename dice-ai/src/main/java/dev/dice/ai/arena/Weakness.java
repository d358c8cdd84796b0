package dev.dice.ai.arena;

import dev.dice.ai.review.Mistake;

/** All of a player's mistakes of one kind. Immutable. */
public final class Weakness {
    /** What mistakes are sorted by. */
    record Heading(MistakeKind kind, int dice) {
    }

    private final Heading heading;
    private final long count;
    private final double lost;
    private final Mistake<?, ?> worst;

    Weakness(Mistake<?, ?> mistake) {
        this(MistakeHeadings.of(mistake), 1, mistake.lost(), mistake);
    }

    private Weakness(Heading heading, long count, double lost,
            Mistake<?, ?> worst) {
        this.heading = heading;
        this.count = count;
        this.lost = lost;
        this.worst = worst;
    }

    Weakness plus(Weakness later) {
        return new Weakness(heading, count + later.count, lost + later.lost,
                later.worst.lost() > worst.lost() ? later.worst : worst);
    }

    Heading heading() {
        return heading;
    }

    /** Returns how these decisions differ from the best. */
    public MistakeKind kind() {
        return heading.kind();
    }

    /**
     * Returns the dice that were rolled, or should have been, where the choice
     * was between rolling and banking; otherwise 0.
     */
    public int dice() {
        return heading.dice();
    }

    /** Returns how many there were in the run. */
    public long count() {
        return count;
    }

    /** Returns the winning chance that they gave away, summed over the run. */
    public double lost() {
        return lost;
    }

    /** Returns the costliest. */
    public Mistake<?, ?> worst() {
        return worst;
    }
}
