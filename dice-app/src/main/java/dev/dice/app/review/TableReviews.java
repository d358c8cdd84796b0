package dev.dice.app.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.Review;
import dev.dice.app.platform.Reviewer;
import dev.dice.core.GameState;
import dev.dice.core.record.GameRecord;
import java.util.List;

/**
 * Reviews a game at the table. The summary is the same everywhere, and each
 * kind of front end has its own whole review.
 */
public abstract class TableReviews implements Reviewer {
    @Override
    public final <S extends GameState<S, M>, M> List<String>
            summary(GameRecord<S, M> record, Advisor<S, M> advisor) {
        return SoloReview.suits(record)
                ? List.of(SoloReview.of(record).summary())
                : ReviewText.summary(Review.of(record, advisor));
    }
}
