package dev.dice.app.desk;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.platform.Job;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveResult;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import java.util.List;

/**
 * The advice on the latest position: at once from what is at hand, and again
 * when the game has been solved.
 */
final class PositionAdvice<S extends GameState<S, M>, M> {

    private final Platform platform;
    private final AdvisorSource<S, M> source;
    private final DeskParts<S, M> parts;
    private S state;
    private Job<RatedPosition<S, M>> job;
    /** Null until the position has been rated. */
    private RatedPosition<S, M> rating;
    private String failure = "";
    private boolean revised;

    PositionAdvice(Platform platform, AdvisorSource<S, M> source,
            DeskParts<S, M> parts) {
        this.parts = parts;
        this.platform = platform;
        this.source = source;
    }

    /** Turns to a position, unless it is there already. */
    void follow(S position) {
        if (!position.equals(state)) {
            state = position;
            rating = null;
            revised = false;
            rate();
        }
    }

    private void rate() {
        S asked = state;
        failure = "";
        job = asked.phase() == Phase.OVER ? null
                : Job.start(platform.background(),
                        () -> RatedPosition.of(parts, source, asked));
    }

    void tick() {
        if (job == null || !job.isDone()) {
            return;
        }
        if (job.failure() != null) {
            failure = "No advice can be given: "
                    + platform.computers().describe(job.failure());
        } else {
            ListedMove<S, M> shown = best();
            rating = job.result();
            revised |= shown != null && !shown.step().equals(best().step());
        }
        job = null;
    }

    /** The estimate stays in view until the exact figures replace it. */
    void receive(SolveResult result) {
        boolean estimated = !source.isSolved();
        source.receive(result);
        if (estimated && source.isSolved()) {
            rate();
        }
    }

    /** Returns the best move, or null if none is due or it is not known yet. */
    ListedMove<S, M> best() {
        return options().isEmpty() ? null : options().get(0);
    }

    List<ListedMove<S, M>> options() {
        return rating == null ? List.of() : rating.options();
    }

    /**
     * Tells whether the solve has changed a best move that was already in
     * view.
     */
    boolean isRevised() {
        return revised;
    }

    String failure() {
        return failure;
    }

    String outlook() {
        return rating == null ? "" : rating.outlook();
    }
}
