package dev.dice.ai.arena;

import dev.dice.ai.Advisor;
import dev.dice.ai.games.BuiltInRules;
import dev.dice.ai.jvm.Threads;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Checkpoint;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Plays strategies against each other, with the seats rotated, on every core.
 * Immutable.
 *
 * <p>
 * Games are numbered from 1. Each one's seed follows from the run's seed and
 * its number, so results do not depend on the threads, and any game can be
 * played again. Loaded dice belong to seats, so there the players stay as
 * listed and take turns to start; results by seat then go by the order of play.
 *
 * <pre>{@code
 * GreedRules rules = Preset.GREED.rules();
 * ArenaResult result = new Arena<>(rules, List.of(
 *         Player.of("Clever", GreedBot.CLEVER.create(rules)),
 *         Player.of("Coward", GreedBot.COWARD.create(rules))))
 *         .withSeed(1).run(200);
 * System.out.println("Clever's share is " + result.winRate(0).rate());
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Arena<S extends GameState<S, M>, M> {
    private static final Duration TICK = Duration.ofMillis(50);

    /** How long an interrupted run waits for the games under way. */
    private static final Duration LAST_GAMES = Duration.ofSeconds(2);

    private final Rules<S, M> rules;
    private final List<Player<S, M>> players;
    private final SeatRotation rotation;
    private final long seed;
    private final int threads;
    private final GameLimits limits;
    private final Judging<S, M> judging;

    /**
     * Takes the computer players, one for each seat. The seed starts as 0.
     *
     * @throws IllegalArgumentException if one is a person, or so many cannot
     * play
     */
    public Arena(Rules<S, M> rules, List<Player<S, M>> players) {
        this(rules, List.copyOf(players),
                new SeatRotation(players.size(), false,
                        rules instanceof GreedRules greed
                                && greed.hasLoadedDice()),
                0, Threads.cores(),
                GameLimits.usual(players.size(), rules.target()),
                Judging.none());
        rules.start(players.size());
        if (players.stream().anyMatch(Player::isHuman)) {
            throw new IllegalArgumentException(
                    "The arena is for computer players.");
        }
    }

    private Arena(Rules<S, M> rules, List<Player<S, M>> players,
            SeatRotation rotation, long seed, int threads, GameLimits limits,
            Judging<S, M> judging) {
        this.rules = rules;
        this.players = players;
        this.rotation = rotation;
        this.seed = seed;
        this.threads = threads;
        this.limits = limits;
        this.judging = judging;
    }

    /** Sets the run's seed. */
    public Arena<S, M> withSeed(long other) {
        return new Arena<>(rules, players, rotation, other, threads, limits,
                judging);
    }

    /** Sets the number of threads, 1 to 256. */
    public Arena<S, M> withThreads(int count) {
        return new Arena<>(rules, players, rotation, seed,
                Threads.checked(count), limits, judging);
    }

    /** Keeps the players in the seats they were listed in. */
    public Arena<S, M> withFixedSeats() {
        return new Arena<>(rules, players,
                new SeatRotation(players.size(), true, rotation.keepSeats()),
                seed, threads, limits,
                judging);
    }

    /**
     * Sets the turns after which a game counts as unfinished. It starts at
     * 10,000, or more for a large target.
     */
    public Arena<S, M> withMaxTurns(long turns) {
        return with(new GameLimits(turns, limits.patience()), judging);
    }

    /**
     * Sets how long one move may take; it starts at 5 seconds, and is checked
     * every 50 ms. A strategy that takes longer is interrupted and left on a
     * daemon thread.
     */
    public Arena<S, M> withPatience(Duration perMove) {
        return with(new GameLimits(limits.turns(), perMove), judging);
    }

    /**
     * Grades every decision against an advisor's, for
     * {@link ArenaResult#grades()}. The games stay the same.
     *
     * @throws IllegalArgumentException if it was made for other rules
     */
    public Arena<S, M> withGrading(Advisor<S, M> yardstick) {
        RulesCheck.check(yardstick.rules(), rules.start(players.size()));
        return with(limits, new Judging<>(yardstick, judging.test()));
    }

    /**
     * Ends a run as soon as a sequential test has a
     * {@link ArenaResult#verdict()}. The number of games is then only a limit.
     * With a margin of 0.01 it takes at most 150,000, and with half the margin
     * about four times as many.
     *
     * @param margin how near a half both players' shares of the wins must be
     * for them to count as alike, from 0.001 to 0.25
     * @throws IllegalArgumentException unless there are two players
     */
    public Arena<S, M> untilClear(double margin) {
        if (players.size() != 2) {
            throw new IllegalArgumentException("A sequential test compares two "
                    + "players, not " + players.size() + ".");
        }
        return with(limits, new Judging<>(judging.yardstick(),
                new SequentialTest(margin)));
    }

    private Arena<S, M> with(GameLimits limited, Judging<S, M> judged) {
        return new Arena<>(rules, players, rotation, seed, threads, limited,
                judged);
    }

    /** Plays a number of games. */
    public ArenaResult run(long games) {
        return run(games, share -> {
        });
    }

    /**
     * Plays a number of games, and reports the share done on the calling
     * thread, every 50 ms while they last. The run ends early, with the results
     * so far, at a {@link Fault}, when that thread is interrupted, or once
     * unfinished games have used 50 million turns, or 100,000 in ten or more
     * games with no win among them. After an interrupt the games under way get
     * two seconds to finish.
     */
    public ArenaResult run(long games, DoubleConsumer progress) {
        if (games < 1) {
            throw new IllegalArgumentException(
                    "Play at least one game, not " + games + ".");
        }
        long start = System.nanoTime();
        List<List<Player<S, M>>> seatings =
                LongStream.rangeClosed(1, players.size())
                        .mapToObj(this::seating).collect(Collectors.toList());
        List<Checkpoint<S>> openings = LongStream.rangeClosed(1, players.size())
                .mapToObj(this::opening).collect(Collectors.toList());
        GameQueue queue =
                new GameQueue(players.size(), 1, games, judging::isSettled);
        play(queue, threads, judging,
                number -> {
                    int turn = (int) ((number - 1) % seatings.size());
                    return Moderator.from(openings.get(turn),
                            seatings.get(turn), seedOf(number), null);
                },
                () -> progress.accept((double) queue.snapshot().games()
                        / judging.mostGames(games)));
        GameTotals totals = queue.snapshot();
        return new ArenaResult(totals, rotation, judging.verdict(totals),
                Duration.ofNanos(System.nanoTime() - start));
    }

    /**
     * Plays one game of the run again, as far as it goes, and returns its
     * record.
     *
     * @throws IllegalArgumentException if the rules are a class of the caller's
     * own, which no record can hold
     */
    public GameRecord<S, M> replay(long game) {
        if (game < 1) {
            throw new IllegalArgumentException(
                    "Games are numbered from 1, not " + game + ".");
        }
        BuiltInRules.gameOf(rules, "a record");
        Recorder<S, M> recorder = new Recorder<>(rules, seating(game),
                rotation.starter(game), seedOf(game), Rolls.SEEDED);
        Moderator<S, M> played =
                Moderator.from(opening(game), seating(game), seedOf(game),
                        null);
        // A worker that was given up on may still be playing, so the record is
        // made on this thread.
        List<Runnable> steps = Collections.synchronizedList(new ArrayList<>());
        played.addListener(new DeclarationListener<>() {
            @Override
            public void on(Event<S, M> event) {
                steps.add(event.isRoll()
                        ? () -> recorder.game().roll(event.roll())
                        : () -> recorder.game().play(event.move()));
            }

            @Override
            public void onDeclaration(Declaration<S, M> declaration) {
                steps.add(recorder.game()::takeOver);
            }
        });
        play(new GameQueue(players.size(), game, game, totals -> false), 1,
                Judging.none(), number -> played, () -> {
                });
        new ArrayList<>(steps).forEach(Runnable::run);
        return recorder.record();
    }

    private List<Player<S, M>> seating(long game) {
        return List.copyOf(IntStream.range(0, players.size())
                .mapToObj(seat -> players.get(rotation.playerAt(seat, game)))
                .collect(Collectors.toList()));
    }

    @SuppressWarnings("unchecked") // Greed's rules fix S
    private Checkpoint<S> opening(long game) {
        return Checkpoint.at(rules instanceof GreedRules greed
                ? (S) greed.start(players.size(), rotation.starter(game))
                : rules.start(players.size()));
    }

    private long seedOf(long game) {
        return SplitMix64.derive(seed, game);
    }

    private void play(GameQueue queue, int count, Judging<S, M> judged,
            LongFunction<Moderator<S, M>> games, Runnable onTick) {
        List<ArenaWorker<S, M>> workers = Stream.generate(
                () -> new ArenaWorker<>(queue, rotation, games, limits, judged))
                .limit(count).collect(Collectors.toList());
        List<Thread> running = workers.stream()
                .map(worker -> Threads.daemon(worker, "dice-arena"))
                .collect(Collectors.toList());
        running.forEach(Thread::start);
        try {
            while (!queue.await(TICK.toMillis())) {
                workers.forEach(worker -> worker.watch(TICK));
                onTick.run();
            }
        } catch (InterruptedException e) {
            finishGamesUnderWay(queue);
            Thread.currentThread().interrupt();
        } finally {
            queue.stop();
            running.forEach(Thread::interrupt);
        }
        queue.checkNotAborted();
    }

    /**
     * Games count only in order, so one left half played would lose those that
     * other threads have finished after it.
     */
    private static void finishGamesUnderWay(GameQueue queue) {
        queue.close();
        try {
            queue.await(LAST_GAMES.toMillis());
        } catch (InterruptedException again) {
            // A second interrupt asks for no more waiting.
            queue.stop();
        }
    }
}
