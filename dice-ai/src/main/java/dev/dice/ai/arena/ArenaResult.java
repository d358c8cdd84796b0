package dev.dice.ai.arena;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The outcome of games 1 to {@link #games()} of a run. Players are numbered as
 * they were listed. Immutable.
 */
public final class ArenaResult {
    private final GameTotals totals;
    private final SeatRotation rotation;
    private final Duration elapsed;

    ArenaResult(GameTotals totals, SeatRotation rotation, Duration elapsed) {
        this.totals = totals;
        this.rotation = rotation;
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

    /** Returns a player's wins. */
    public WinRate winRate(int player) {
        return new WinRate(
                IntStream.range(0, rotation.players())
                        .mapToLong(seat -> totals.wins(player, seat)).sum(),
                games());
    }

    /** Returns a player's wins from one seat. */
    public WinRate winRate(int player, int seat) {
        return new WinRate(totals.wins(player, seat),
                rotation.gamesAt(player, seat, games()));
    }

    /**
     * Tells whether two players' wins differ by more than chance explains, by
     * a sign test at 95%.
     */
    public boolean differs(int player, int other) {
        long wins = winRate(player).wins();
        long others = winRate(other).wins();
        return Math.abs(wins - others) - 1 > WinRate.DEVIATIONS_FOR_95
                * Math.sqrt((double) (wins + others));
    }
}
