package dev.dice.app.table;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.advice.Hint;
import dev.dice.app.board.Decision;
import dev.dice.app.platform.Platform;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A person's move or answer to an offer, until it is made: hints, and the
 * questions that a doubtful one draws.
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
    private Decision<M> pending;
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

    /** Takes an action while a person's move or answer is due. */
    void act(Action action) {
        Decision<M> asked = isAsking() ? pending : null;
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
            match.carryOut(asked);
        } else if (action == Command.HINT && advisors.exists()) {
            int most = platform.style().isScreen() ? 1 : HINTS_IN_LINES;
            hinting = new AdvisorJob<>(platform, advisors,
                    () -> Hint.of(advisors.judge(), state, most));
        } else if (action instanceof Action.Enter typed) {
            enter(typed.text(), asked);
        } else if (!match.awaitsAnswer()) {
            Optional<M> move = match.board().act(action);
            if (move.isPresent()) {
                propose(Decision.of(move.get()), false);
            }
        } else if (action == Command.TAKE || action == Command.FRESH) {
            propose(Decision.answer(action == Command.TAKE), false);
        }
    }

    /** What has just been asked about is a yes. */
    private void enter(String typed, Decision<M> asked) {
        if (match.awaitsAnswer() && match.hasRealDice()
                && TypedAnswer.isRoll(typed, match.parts())) {
            rollWithoutAnswer(typed);
            return;
        }
        Decision<M> decision = match.awaitsAnswer()
                ? Decision.answer(TypedAnswer.takesOver(typed))
                : Decision.of(match.parts().readMove(match.state(), typed));
        if (decision.equals(asked)) {
            match.carryOut(decision);
        } else {
            propose(decision, true);
        }
    }

    /** Dice that have been rolled already have turned the offer down. */
    private void rollWithoutAnswer(String typed) {
        try {
            match.enterRoll(typed);
        } catch (IllegalMoveException e) {
            throw new IllegalArgumentException(
                    e.getMessage() + " To take over, type take first.");
        }
    }

    private void propose(Decision<M> decision, boolean typed) {
        S state = match.state();
        if (!decision.isAnswer()) {
            // Refuses an illegal move.
            state.play(decision.move());
        }
        pending = decision;
        pendingWasTyped = typed;
        if (tutor) {
            tutoring = new AdvisorJob<>(platform, advisors,
                    () -> advisors.judge().objection(state, decision));
        } else {
            settle(Optional.empty());
        }
    }

    /**
     * Asks about the pending move, or else makes it. Whoever types a bank is
     * only told of the points that it leaves.
     */
    private void settle(Optional<String> objection) {
        Decision<M> decision = pending;
        Optional<String> loss = decision.isAnswer() ? Optional.empty()
                : match.parts().certainLoss(match.state(), decision.move());
        Optional<String> left = decision.isAnswer() ? Optional.empty()
                : match.parts().pointsLeft(match.state(), decision.move());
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
        match.carryOut(decision);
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
            if (!ended.result().best().isAnswer()) {
                match.board().choose(ended.result().best().move());
            }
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
    Decision<M> pending() {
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
