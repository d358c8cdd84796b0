package dev.dice.app.advice;

import dev.dice.ai.Advisor;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Waiting;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.record.Positions;

/**
 * The advisor for some rules and a number of players, and the solve that it
 * may have to wait for. It outlasts a game, so that playing again builds
 * nothing.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class AdvisorSource<S extends GameState<S, M>, M> {
    private final Platform platform;
    private final Rules<S, M> rules;
    private final int players;
    private volatile LazyAdvisor<S, M> advisor;

    /** Whether there is no better advisor to wait for. */
    private boolean settled;
    private boolean estimatesWillDo;

    /** The solve that is running, or null. */
    private SolveRequest request;
    private int percent;

    /** Starts with no work done or asked for. */
    public AdvisorSource(Platform platform, Rules<S, M> rules, int players) {
        this.platform = platform;
        this.rules = rules;
        this.players = players;
        advisor = new LazyAdvisor<>(platform.computers(), rules, players, null);
        settled = !platform.computers().canSolve(rules, players);
        estimatesWillDo = platform.style() == Style.BROWSER;
    }

    /** Tells whether it serves a game. */
    public boolean serves(Rules<?, ?> other, int seats) {
        return rules.equals(other) && players == seats;
    }

    /** Tells whether the game has an advisor at all. */
    public boolean exists() {
        return platform.computers().advises(rules.game());
    }

    /** Asks for the solution, unless it is here or on its way. */
    public void solve() {
        if (!settled && (request == null || request.cachedOnly())) {
            ask(false);
        }
    }

    /** Asks for the solution only if it is stored already. */
    public void lookUp() {
        if (!settled && request == null) {
            ask(true);
        }
    }

    private void ask(boolean cachedOnly) {
        request = new SolveRequest(Positions.write(rules.start(2)), cachedOnly);
        platform.background().solve(request);
    }

    /** Takes news of a solve. After one that failed, estimates must do. */
    public void receive(SolveResult result) {
        if (!result.request().equals(request)) {
            return;
        }
        percent = result.percent();
        if (result.table() != null) {
            advisor = new LazyAdvisor<>(platform.computers(), rules, players,
                    result.table());
        }
        if (result.finished()) {
            settled = result.table() != null || !request.cachedOnly();
            request = null;
        }
    }

    /** Tells whether advice can be given without waiting for a solve. */
    public boolean isReady() {
        return settled || estimatesWillDo;
    }

    /** Tells whether a solve or a look-up is running. */
    public boolean isSolving() {
        return request != null;
    }

    /** Tells whether a look-up has yet to answer. */
    public boolean isLookingUp() {
        return request != null && request.cachedOnly();
    }

    /** Goes on with estimates until the solve is done. */
    public void stopWaiting() {
        estimatesWillDo = true;
    }

    /** Returns how far the solve has got. */
    public Waiting solving() {
        return new Waiting("Solving", percent);
    }

    /**
     * Says that estimates stand in for a solve that is running; an empty text
     * if they do not.
     */
    public String estimating() {
        return estimatesWillDo && request != null && percent > 0 ? "Solving: "
                + percent + "%. Until then, hints and Expert use estimates."
                : "";
    }

    /** Returns how far the building of the advisor has got. */
    public int percentBuilt() {
        return advisor.percent();
    }

    /**
     * Returns the best advisor at hand. This is slow work, which any thread
     * may do.
     */
    public Advisor<S, M> get() {
        return advisor.get();
    }

    /**
     * Returns what hints and the tutor go by, on the same terms as
     * {@link #get}.
     */
    public Judge<S, M> judge() {
        return advisor.judge();
    }

    /** Stops any solve. */
    public void close() {
        if (request != null) {
            platform.background().cancelSolve();
            request = null;
        }
    }
}
