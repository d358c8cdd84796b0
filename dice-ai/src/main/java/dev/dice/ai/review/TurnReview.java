package dev.dice.ai.review;

import java.util.List;

/**
 * One turn of a game; in A New Dice Game, one round.
 *
 * @param seat who started it
 * @param steps its rolls and moves in short
 * @param scores everyone's score after it
 * @param luck what its rolls did to that seat's chance
 * @param lost what that seat's decisions gave away
 * @param winChance that seat's winning chance at its start
 */
public record TurnReview(int seat, List<String> steps, List<Integer> scores,
        double luck, double lost, double winChance) {
    /** Copies the lists. */
    public TurnReview {
        steps = List.copyOf(steps);
        scores = List.copyOf(scores);
    }
}
