package dev.dice.app.review;

import dev.dice.ai.review.Review;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Seat;
import java.util.List;

/**
 * Whose chances a review's chart shows, and those chances.
 *
 * @param name the first player or, when a computer starts against one person,
 * that person
 * @param chances from the start to the end
 */
record ChartedSeat(String name, List<Double> chances) {

    static ChartedSeat of(GameRecord<?, ?> record, Review<?, ?> review) {
        List<Seat> seats = record.seats();
        List<Double> chances = review.winChances();
        if (seats.size() == 2 && !seats.get(0).isHuman()
                && seats.get(1).isHuman()) {
            return new ChartedSeat(seats.get(1).name(),
                    chances.stream().map(chance -> 1 - chance).toList());
        }
        return new ChartedSeat(seats.get(0).name(), chances);
    }
}
