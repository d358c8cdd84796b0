package dev.dice.app.table;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.platform.Platform;
import dev.dice.app.view.ReviewReport;
import dev.dice.core.GameState;
import dev.dice.core.record.GameRecord;
import java.util.List;

/**
 * What follows a win: a line on each player's luck and choices, and the whole
 * review if it is asked for.
 */
final class GameOver<S extends GameState<S, M>, M> {
    /** Grading a longer game would keep the player waiting. */
    private static final int MAX_SUMMARISED_TURNS = 1000;

    private final Platform platform;
    private final AdvisorSource<S, M> advisors;
    private final GameRecord<S, M> record;
    private final boolean hasSummary;
    private boolean wantsSummary;
    private AdvisorJob<List<String>> summarising;
    private AdvisorJob<ReviewReport> reviewing;
    private List<String> summary = List.of();
    private ReviewReport review;

    /** Whether the solved table was there at the last tick. */
    private boolean solved;

    /**
     * The summary starts no solve, but uses one that is stored or under
     * way.
     */
    GameOver(Platform platform, Match<S, M> match,
            AdvisorSource<S, M> advisors) {
        this.platform = platform;
        this.advisors = advisors;
        record = match.record();
        solved = advisors.isSolved();
        hasSummary =
                hasReview() && match.game().turns() <= MAX_SUMMARISED_TURNS;
        wantsSummary = hasSummary;
        if (wantsSummary) {
            advisors.lookUp();
        }
        startSummary();
    }

    boolean hasReview() {
        return platform.reviewer() != null && advisors.exists();
    }

    void act(Action action) {
        if (review != null) {
            review = null;
            reviewing = null;
        }
        if (action == Command.REVIEW && hasReview() && reviewing == null) {
            startReview();
        }
    }

    private void startReview() {
        reviewing = new AdvisorJob<>(platform, advisors,
                () -> platform.reviewer().full(record, advisors.get()));
    }

    private void startSummary() {
        if (wantsSummary && advisors.isReady()) {
            wantsSummary = false;
            summarising = new AdvisorJob<>(platform, advisors,
                    () -> platform.reviewer().summary(record, advisors.get()));
        }
    }

    /**
     * What was graded by estimates stays in view until it has been graded
     * exactly.
     */
    private void followSolve() {
        if (!solved && advisors.isSolved()) {
            solved = true;
            wantsSummary = hasSummary;
            if (review != null || reviewing != null) {
                startReview();
            }
        }
    }

    void tick() {
        followSolve();
        startSummary();
        if (summarising != null && summarising.tick()) {
            AdvisorJob<List<String>> ended = summarising;
            summarising = null;
            summary = ended.result();
        }
        if (reviewing != null && reviewing.tick()) {
            AdvisorJob<ReviewReport> ended = reviewing;
            reviewing = null;
            review = ended.result();
        }
    }

    /** Whether the summary is about to come. */
    boolean awaitsLookUp() {
        return wantsSummary && advisors.isLookingUp();
    }

    /** Null if there is none. */
    AdvisorJob<?> work() {
        return reviewing != null ? reviewing : summarising;
    }

    List<String> summary() {
        return summary;
    }

    /** Null unless it is open. */
    ReviewReport review() {
        return review;
    }
}
