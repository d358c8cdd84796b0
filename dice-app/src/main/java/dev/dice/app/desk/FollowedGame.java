package dev.dice.app.desk;

import dev.dice.app.view.Tone;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import java.util.ArrayList;
import java.util.List;

/**
 * A game that is played elsewhere, as far as it has been entered. What cannot
 * be is refused with an {@link IllegalArgumentException}, and changes
 * nothing.
 */
final class FollowedGame<S extends GameState<S, M>, M> {

    /** So that any number fits an int. */
    static final int MOST_DIGITS = 9;

    private final DeskParts<S, M> parts;
    private final List<Step<S>> steps;
    /** One bit for each seat whose rolls are entered face by face. */
    private int seatsByFaces;
    /** The faces of the roll being entered, or the digits of the number. */
    private String digits = "";

    FollowedGame(List<Step<S>> steps, int seatsByFaces) {
        this.steps = new ArrayList<>(steps);
        this.seatsByFaces = seatsByFaces;
        parts = DeskParts.of(state().rules());
    }

    DeskParts<S, M> parts() {
        return parts;
    }

    List<Step<S>> steps() {
        return steps;
    }

    Step<S> last() {
        return steps.get(steps.size() - 1);
    }

    S state() {
        return last().state();
    }

    /** A finished game has forgotten its round, which a correction needs. */
    TypedScores standing() {
        TypedScores now = parts.standing(state());
        if (state().phase() != Phase.OVER || steps.size() == 1) {
            return now;
        }
        TypedScores before =
                parts.standing(steps.get(steps.size() - 2).state());
        return new TypedScores(now.scores(), now.seat(), before.place(),
                before.round(), now.busts());
    }

    int seatsByFaces() {
        return seatsByFaces;
    }

    String digits() {
        return digits;
    }

    /**
     * Tells whether the current player's dice are entered, and not just their
     * total.
     */
    boolean isByFaces() {
        return parts.takesFaces() && (seatsByFaces >> state().seat() & 1) != 0;
    }

    void switchEntry() {
        seatsByFaces ^= 1 << state().seat();
        digits = "";
    }

    /**
     * Adds a digit, or a joker's letter. A roll's last face enters the roll.
     */
    void type(char typed) {
        if (!isByFaces()) {
            digits = digits.length() == MOST_DIGITS ? digits
                    : String.valueOf(Integer.parseInt(digits + typed));
            return;
        }
        String faces = digits + parts.face(state(), digits.length(), typed);
        if (faces.length() < state().diceToRoll()) {
            digits = faces;
        } else {
            add(parts.roll(state(), faces));
        }
    }

    void add(Step<S> step) {
        steps.add(step);
        digits = "";
    }

    boolean mayErase() {
        return !digits.isEmpty()
                || (steps.size() > 1 && !last().faces().isEmpty());
    }

    /**
     * A slip in a roll's last face is mended like any other, even if it made a
     * bust.
     */
    void erase() {
        if (digits.isEmpty()) {
            digits = steps.remove(steps.size() - 1).faces();
            seatsByFaces |= 1 << state().seat();
        }
        digits = digits.substring(0, digits.length() - 1);
    }

    boolean mayUndo() {
        return !digits.isEmpty() || steps.size() > 1;
    }

    void undo() {
        if (digits.isEmpty()) {
            steps.remove(steps.size() - 1);
        }
        digits = "";
    }

    void correct(DeskAction.Correct wanted) {
        if (wanted.standing().scores().size() != state().players()) {
            throw new IllegalArgumentException("Give a score for each player.");
        }
        S corrected = parts.correct(state(), wanted.standing(), wanted.turn());
        if (!corrected.equals(state())) {
            add(new Step<>(corrected, Tone.PLAIN, "Corrected."));
        }
    }
}
