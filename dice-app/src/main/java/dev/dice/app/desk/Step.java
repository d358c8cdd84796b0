package dev.dice.app.desk;

import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;

/**
 * A moment of the game, and what led to it.
 *
 * @param state the game
 * @param faces the digits of the roll that was tapped in, or an empty text
 * after any other step
 * @param news what happened
 * @param <S> the game's state
 */
record Step<S>(S state, String faces, Line news) {

    Step(S state, Tone tone, String news) {
        this(state, "", new Line(tone, news));
    }
}
