package dev.dice.app.advice;

import dev.dice.ai.Advisor;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Waiting;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.record.Positions;
import java.util.List;

/**
 * The advisor for some rules and a number of players, and the solve that it
 * may have to wait for. It outlasts a game, so that playing again builds
 * nothing. A slow solve is only looked up, until a person asks for it.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class AdvisorSource<S extends GameState<S, M>, M> {
    private final Platform platform;
    private final Rules<S, M> rules;
    private final int players;

    /** How long the solve takes if it is a slow one; otherwise empty. */
    private final String slowTime;
    private volatile LazyAdvisor<S, M> advisor;
    private boolean solved;
    private boolean failed;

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
        boolean quick = platform.computers().canSolve(rules, players);
        slowTime = quick ? "" : platform.computers().solveTime(rules, players);
        settled = !quick && !isSlow();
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

    private boolean isSlow() {
        return slowTime.length() > 0;
    }

    /**
     * Asks for the solution, unless it is here or on its way. A slow one is
     * only looked up.
     */
    public void solve() {
        if (!settled && (request == null || (isLookingUp() && !isSlow()))) {
            ask(isSlow());
        }
    }

    /**
     * Returns the command that starts or stops a slow solve, if either
     * applies.
     */
    public List<Offer> offers() {
        if (!isSlow() || !settled || solved) {
            return List.of();
        }
        return Offer.list(
                isSolving() ? new Offer(Command.STOP_SOLVING, "Stop solving")
                        : new Offer(Command.SOLVE, "Solve exactly"));
    }

    /**
     * Carries out that command, and ignores any other. Nothing waits for such
     * a solve.
     */
    public void act(Command command) {
        if (Offer.includes(offers(), command)) {
            close();
            if (command == Command.SOLVE) {
                ask(false);
            }
        }
    }

    /**
     * Asks for the solution only if it is stored already. A slow one may have
     * been stored since the last look.
     */
    public void lookUp() {
        if ((!settled || (isSlow() && !solved)) && request == null) {
            ask(true);
        }
    }

    private void ask(boolean cachedOnly) {
        percent = 0;
        failed = false;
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
            solved = true;
        }
        if (result.finished()) {
            failed = !solved && !request.cachedOnly();
            settled = solved || failed || isSlow();
            request = null;
        }
    }

    /** Tells whether advice can be given without waiting for a solve. */
    public boolean isReady() {
        return settled || estimatesWillDo;
    }

    /** Tells whether the advisor follows a solved table. */
    public boolean isSolved() {
        return solved;
    }

    /** Tells whether a solve is running. */
    public boolean isSolving() {
        return request != null && !request.cachedOnly();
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
     * Says that estimates stand in for a solve that is running or on offer; an
     * empty text if they do not.
     */
    public String estimating() {
        if (isSolving()) {
            return isReady() && (percent > 0 || isSlow())
                    ? "Solving: " + percent
                            + "%. Estimates until then."
                    : "";
        }
        return offers().isEmpty() ? "" : failed
                ? "The solve failed, so estimates must do."
                : "Estimates only. Solving takes " + slowTime + ".";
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
