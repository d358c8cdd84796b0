package dev.dice.app.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.Review;
import dev.dice.app.platform.Reviewer;
import dev.dice.app.view.ReviewReport;
import dev.dice.core.GameState;
import dev.dice.core.record.GameRecord;
import java.util.List;

/** Reviews a game at the table, in the words of {@link ReviewText}. */
public final class WrittenReviews implements Reviewer {
    @Override
    public <S extends GameState<S, M>, M> List<String>
            summary(GameRecord<S, M> record, Advisor<S, M> advisor) {
        return SoloReview.suits(record)
                ? List.of(SoloReview.of(record).summary())
                : ReviewText.summary(Review.of(record, advisor));
    }

    @Override
    public <S extends GameState<S, M>, M> ReviewReport
            full(GameRecord<S, M> record, Advisor<S, M> advisor) {
        return new ReviewReport.Written(
                ReviewText.full(record, Review.of(record, advisor)));
    }
}
