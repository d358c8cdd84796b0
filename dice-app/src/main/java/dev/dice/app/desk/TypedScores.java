package dev.dice.app.desk;

import dev.dice.core.GameState;
import java.util.ArrayList;
import java.util.List;

/**
 * How a game stands between turns, as a form holds it. What the rules do not
 * {@link DeskQuestions ask for} is ignored.
 *
 * @param scores one for each player, the user's first; as typed, and an empty
 * one is 0
 * @param seat who plays next
 * @param place how many play before the user in a round
 * @param round the round being played, from 1
 * @param busts each player's busts in a row; an empty list if nobody has any
 */
public record TypedScores(List<String> scores, int seat, int place, int round,
        List<Integer> busts) {
    /** Takes the scores and the mover, where no more is known. */
    public TypedScores(List<String> scores, int seat) {
        this(scores, seat, 0, 1, List.of());
    }

    static List<String> scoresOf(GameState<?, ?> state) {
        List<String> scores = new ArrayList<>();
        for (int seat = 0; seat < state.players(); seat++) {
            scores.add(TypedNumbers.write(state.score(seat)));
        }
        return scores;
    }
}
