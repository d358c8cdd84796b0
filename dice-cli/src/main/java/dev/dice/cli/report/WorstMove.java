package dev.dice.cli.report;

import dev.dice.ai.review.Mistake;
import dev.dice.core.GameState;
import dev.dice.core.Takeover;
import dev.dice.core.record.Positions;

/**
 * A mistake as a bot's author meets it.
 *
 * @param position the text that {@code advise} opens
 * @param played the reply given
 * @param better the best reply
 * @param lost the winning chance between the two
 */
record WorstMove(String position, String played, String better, double lost) {
    static <S extends GameState<S, M>, M> WorstMove of(Mistake<S, M> mistake) {
        S state = mistake.state();
        boolean offer = mistake.isTakeover();
        return new WorstMove(Positions.write(state),
                offer ? answer(mistake.tookOver())
                        : state.notation(mistake.played()),
                offer ? answer(!mistake.tookOver())
                        : state.notation(mistake.better()),
                mistake.lost());
    }

    private static String answer(boolean takes) {
        return takes ? Takeover.TAKE : Takeover.FRESH;
    }
}
