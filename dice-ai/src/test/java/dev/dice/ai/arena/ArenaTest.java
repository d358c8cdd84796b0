package dev.dice.ai.arena;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Solutions;
import dev.dice.ai.greed.GreedBot;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Strategy;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.record.GameRecord;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
    private static final int GAMES = 1000;

    private final GreedRules rules = greed("farkle target=2000");
    private final Strategy<GreedState, GreedMove> clever =
            GreedBot.CLEVER.create(rules);

    private Arena<GreedState, GreedMove>
            against(Strategy<GreedState, GreedMove> other) {
        return new Arena<>(rules,
                List.of(Player.of("Clever", clever), Player.of("Other", other)))
                .withSeed(1);
    }

    private static List<Object> figures(ArenaResult result) {
        return List.of(result.games(), result.turns(), result.winRate(0, 0),
                result.winRate(0, 1), result.winRate(1),
                result.fault().map(Fault::toString));
    }

    @Test
    void threadsChangeNothingAndEveryGameCanBeReplayed() {
        Arena<GreedState, GreedMove> arena =
                against(GreedBot.RANDOM.create(rules));
        ArenaResult result = arena.withThreads(1).run(GAMES);
        assertEquals(figures(result), figures(arena.withThreads(2).run(GAMES)));
        assertNotEquals(figures(result), figures(arena.withSeed(2).run(GAMES)));
        assertEquals(result.winRate(0).wins(), LongStream.rangeClosed(1, GAMES)
                .mapToObj(arena::replay).filter(record -> record.seats()
                        .get(record.state().winner()).name().equals("Clever"))
                .count());
        assertTrue(result.differs(0, 1));
        assertFalse(against(clever).run(GAMES).differs(0, 1));
    }

    @Test
    void simulationAgreesWithTheory() {
        final double theory = 0.513812;
        final int games = Fixtures.size(25_000, 100_000);
        GreedRules basic = greed("basic");
        WinRate rate = new Arena<>(basic,
                List.of(Player.of("Max", GreedBot.MAX_SCORE.create(basic)),
                        Player.of("Expert", Solutions.expert(basic))))
                .withSeed(1).withFixedSeats().run(games).winRate(0);
        assertTrue(rate.low() < theory && theory < rate.high(), rate::toString);
    }

    /** Misbehaves only at a rare roll, so the fault lies well into the run. */
    private void checkFault(Supplier<GreedMove> misdeed, Fault.Kind kind,
            String reason) {
        Dice rare = Dice.parse("66666");
        Arena<GreedState, GreedMove> arena =
                against((state, chance) -> state.turn().roll().equals(rare)
                        ? misdeed.get() : clever.choose(state, chance))
                        .withPatience(Duration.ofSeconds(1));
        ArenaResult result = arena.withThreads(2).run(Long.MAX_VALUE / 2);
        Fault fault = result.fault().orElseThrow();
        assertTrue(fault.toString().startsWith(
                "In game " + (result.games() + 1) + ", Other " + reason),
                fault::toString);
        assertEquals(List.of(kind, 1), List.of(fault.kind(), fault.player()));
        assertEquals(kind == Fault.Kind.TIMED_OUT, fault.cause().isEmpty());
        assertEquals(figures(result),
                figures(arena.withThreads(1).run(fault.game())));
        assertEquals(rare, arena.replay(fault.game()).state().turn().roll());
    }

    @Test
    void namesAStrategyThatThrowsOrMovesIllegally() {
        checkFault(() -> {
            throw new StackOverflowError();
        }, Fault.Kind.THREW, "threw java.lang.StackOverflowError");
        checkFault(() -> rules.start(2).parseMove("bank"), Fault.Kind.THREW,
                "threw dev.dice.core.IllegalMoveException: The dice must be "
                        + "rolled first. (ArenaTest.java:");
        checkFault(Keep.at(0)::andRoll, Fault.Kind.ILLEGAL_MOVE,
                "moved illegally: Every kept die must score");
        checkFault(() -> null, Fault.Kind.ILLEGAL_MOVE,
                "moved illegally: Other chose no move");
    }

    @Test
    void aStrategyThatNeverAnswersCannotHangTheRun() {
        CompletableFuture<GreedMove> never = new CompletableFuture<>();
        checkFault(never::join, Fault.Kind.TIMED_OUT, "gave no move");
        never.complete(null);
    }

    @Test
    void countsGamesThatNobodyFinishes() {
        Player<GreedState, GreedMove> reckless = Player.of("Reckless",
                (state, chance) -> state.turn().bestKeep().andRoll());
        ArenaResult result =
                new Arena<>(rules, List.of(reckless, reckless)).run(2);
        assertEquals(List.of(2L, 2L, 1L, 0L),
                List.of(result.games(), result.unfinished(),
                        result.firstUnfinished().orElseThrow(),
                        result.winRate(0).wins()));
    }

    @Test
    void anInterruptGivesTheResultsSoFar() {
        Thread caller = Thread.currentThread();
        Arena<GreedState, GreedMove> arena = against(clever);
        ArenaResult partial = arena.run(Integer.MAX_VALUE, share -> {
            if (share > 0) {
                caller.interrupt();
            }
        });
        assertTrue(Thread.interrupted());
        assertEquals(figures(arena.run(partial.games())), figures(partial));
    }

    /** The players count the wins themselves, and interrupt at the third. */
    @Test
    void anInterruptLosesNoGameThatWasPlayed() {
        Thread caller = Thread.currentThread();
        AtomicLong wins = new AtomicLong();
        AtomicBoolean interrupted = new AtomicBoolean();
        Player<GreedState, GreedMove> watched =
                Player.of("Watched", (state, chance) -> {
                    GreedMove move =
                            state.bestBank().map(Keep::andBank).orElseThrow();
                    if (state.play(move).phase() == Phase.OVER
                            && wins.incrementAndGet() > 2
                            && !interrupted.getAndSet(true)) {
                        caller.interrupt();
                    }
                    return move;
                });
        ArenaResult partial =
                new Arena<>(greed("basic"), List.of(watched, watched))
                        .withThreads(2).run(Integer.MAX_VALUE);

        assertTrue(Thread.interrupted());
        assertEquals(wins.get(), partial.games());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void soonGivesUpOnRulesUnderWhichNobodyWins(int threads) {
        GreedRules endless = greed("greed opening=100000");
        Player<GreedState, GreedMove> player =
                Player.of("Clever", GreedBot.CLEVER.create(endless));
        ArenaResult result = new Arena<>(endless, List.of(player, player))
                .withThreads(threads).run(GAMES);

        assertEquals("10 of 10", result.unfinished() + " of " + result.games());
    }

    @Test
    void aReplayHoldsTheTakeovers() {
        GreedRules piggyback = greed("greed piggyback=on");
        Player<GreedState, GreedMove> gambler =
                Player.of("Ann", GreedBot.GAMBLER.create(piggyback));
        GameRecord<GreedState, GreedMove> game =
                new Arena<>(piggyback, List.of(gambler, gambler.withName("Bo")))
                        .replay(1);
        assertEquals(Phase.OVER, game.state().phase());
        assertTrue(game.toString().contains("\ntake\n"));
    }
}
