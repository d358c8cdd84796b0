package dev.dice.ai.arena;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The outcome of games 1 to {@link #games()} of a run. Players are numbered as
 * they were listed. Immutable.
 */
public final class ArenaResult {
    private final GameTotals totals;
    private final SeatRotation rotation;
    private final Verdict verdict;
    private final Duration elapsed;

    ArenaResult(GameTotals totals, SeatRotation rotation, Verdict verdict,
            Duration elapsed) {
        this.totals = totals;
        this.rotation = rotation;
        this.verdict = verdict;
        this.elapsed = elapsed;
    }

    /**
     * Returns the games played; fewer than asked for if the run was
     * stopped.
     */
    public long games() {
        return totals.games();
    }

    /** Returns the turns played. */
    public long turns() {
        return totals.turns();
    }

    /** Returns how long they took. */
    public Duration elapsed() {
        return elapsed;
    }

    /** Returns how many games reached the limit on turns. */
    public long unfinished() {
        return totals.unfinished();
    }

    /** Returns the number of the first such game. */
    public OptionalLong firstUnfinished() {
        return unfinished() == 0 ? OptionalLong.empty()
                : OptionalLong.of(totals.firstUnfinished());
    }

    /** Returns the fault that stopped the run. */
    public Optional<Fault> fault() {
        return Optional.ofNullable(totals.fault());
    }

    /** Returns the grades, if any game was {@link Arena#withGrading graded}. */
    public Optional<Grades> grades() {
        return Optional.ofNullable(totals.grades());
    }

    /** Returns the verdict of a run {@link Arena#untilClear until clear}. */
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /** Returns a player's wins. */
    public WinRate winRate(int player) {
        return new WinRate(totals.wins(player), games());
    }

    /** Returns a player's wins from one seat. */
    public WinRate winRate(int player, int seat) {
        return new WinRate(totals.wins(player, seat),
                rotation.gamesAt(player, seat, games()));
    }

    /**
     * Tells whether two players' wins differ by more than chance explains, by
     * a sign test at 95%. After a run until clear, go by the {@link #verdict()}
     * instead.
     */
    public boolean differs(int player, int other) {
        long wins = winRate(player).wins();
        long others = winRate(other).wins();
        return Math.abs(wins - others) - 1 > WinRate.DEVIATIONS_FOR_95
                * Math.sqrt((double) (wins + others));
    }
}
