package dev.dice.app.table;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.advice.Hint;
import dev.dice.app.advice.Tutor;
import dev.dice.app.platform.Platform;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.core.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A person's move, from the first die chosen until it is made: hints, and the
 * questions that a doubtful move draws.
 */
final class Chooser<S extends GameState<S, M>, M> {
    /** Lines scroll, so they have room for the runners-up. */
    private static final int HINTS_IN_LINES = 3;

    private final Platform platform;
    private final Match<S, M> match;
    private final AdvisorSource<S, M> advisors;
    private boolean tutor;
    private AdvisorJob<Hint<M>> hinting;
    private AdvisorJob<Optional<String>> tutoring;
    private List<Line> hints = List.of();

    /** A move that waits for the tutor or for a yes; otherwise null. */
    private M pending;
    private boolean pendingWasTyped;
    private List<Line> doubts = List.of();

    Chooser(Platform platform, Match<S, M> match,
            AdvisorSource<S, M> advisors) {
        this.platform = platform;
        this.match = match;
        this.advisors = advisors;
    }

    void useTutor(boolean wanted) {
        tutor = wanted && advisors.exists();
    }

    /** Forgets any hint, and any move not yet made. */
    void reset() {
        hinting = null;
        tutoring = null;
        pending = null;
        hints = List.of();
        doubts = List.of();
    }

    /** Takes an action while a person's move is due. */
    void act(Action action) {
        M asked = isAsking() ? pending : null;
        if (tutoring != null || (hinting != null && action == Command.HINT)) {
            return;
        }
        // On a screen, a key pressed from habit must not answer unread.
        if (asked != null && platform.style().isScreen()
                && action != Command.YES && action != Command.NO
                && action != Command.HINT) {
            return;
        }
        // Whoever goes back still wants to read why.
        List<Line> reasons = action == Command.NO && platform.style().isScreen()
                ? doubts : List.of();
        reset();
        hints = reasons;
        S state = match.state();
        if (action == Command.YES && asked != null) {
            match.game().play(asked);
        } else if (action == Command.HINT && advisors.exists()) {
            int most = platform.style().isScreen() ? 1 : HINTS_IN_LINES;
            hinting = new AdvisorJob<>(platform, advisors,
                    () -> Hint.of(advisors.get(), state, most));
        } else if (action instanceof Action.Enter typed) {
            M move = match.parts().readMove(state, typed.text());
            if (move.equals(asked)) {
                match.game().play(move);
            } else {
                propose(move, true);
            }
        } else {
            Optional<M> move = match.board().act(action);
            if (move.isPresent()) {
                propose(move.get(), false);
            }
        }
    }

    private void propose(M move, boolean typed) {
        S state = match.state();
        // Refuses an illegal move.
        state.play(move);
        pending = move;
        pendingWasTyped = typed;
        if (tutor) {
            tutoring = new AdvisorJob<>(platform, advisors,
                    () -> Tutor.objection(advisors.get(), state, move));
        } else {
            settle(Optional.empty());
        }
    }

    /**
     * Asks about the pending move, or else makes it. Whoever types a bank is
     * only told of the points that it leaves.
     */
    private void settle(Optional<String> objection) {
        M move = pending;
        Optional<String> loss = match.parts().certainLoss(match.state(), move);
        Optional<String> left = match.parts().pointsLeft(match.state(), move);
        doubts = new ArrayList<>();
        doubt(loss);
        doubt(left);
        doubt(objection);
        if (platform.style().canAsk()
                && (loss.isPresent() || objection.isPresent()
                        || (left.isPresent() && !pendingWasTyped))) {
            return;
        }
        for (Line doubt : doubts) {
            match.log().remark(doubt.text());
        }
        reset();
        match.game().play(move);
    }

    private void doubt(Optional<String> words) {
        if (words.isPresent()) {
            doubts.add(new Line(Tone.NOTABLE, words.get()));
        }
    }

    void tick() {
        if (hinting != null && hinting.tick()) {
            AdvisorJob<Hint<M>> ended = hinting;
            hinting = null;
            match.board().choose(ended.result().best());
            hints = new ArrayList<>();
            for (String line : ended.result().lines()) {
                hints.add(new Line(Tone.GOOD,
                        (platform.style().isScreen() ? "Hint: " : "") + line));
            }
        }
        if (tutoring != null && tutoring.tick()) {
            Optional<String> objection = Optional.empty();
            try {
                objection = tutoring.result();
            } catch (IllegalArgumentException e) {
                match.log().remark(e.getMessage());
            }
            tutoring = null;
            settle(objection);
        }
    }

    boolean isAsking() {
        return pending != null && tutoring == null;
    }

    /** The move that is being asked about. */
    M pending() {
        return pending;
    }

    List<Line> notes() {
        return isAsking() ? doubts : hints;
    }

    /** Null if there is none. */
    AdvisorJob<?> work() {
        return hinting != null ? hinting : tutoring;
    }
}
