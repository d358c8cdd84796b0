package dev.dice.app.history;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.Review;
import dev.dice.app.solving.PortableComputers;
import dev.dice.core.GameState;
import dev.dice.core.record.GameRecord;

/**
 * Reviews games by estimate. That needs no solved game, and measures every game
 * by the same yardstick, whatever has been solved since.
 */
final class EstimatedReviews {
    private final PortableComputers computers = new PortableComputers();

    /** The latest, as an advisor takes far longer to build than to use. */
    private Advisor<?, ?> advisor;

    @SuppressWarnings("unchecked") // equal rules have one pair of types
    <S extends GameState<S, M>, M> Review<S, M> of(GameRecord<S, M> record) {
        if (advisor == null || !advisor.rules().equals(record.rules())) {
            advisor = computers.estimate(record.rules());
        }
        return Review.of(record, (Advisor<S, M>) advisor);
    }
}
