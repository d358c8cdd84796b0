package dev.dice.core.record;

import dev.dice.core.Checkpoint;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Roller;
import dev.dice.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Runs a game and keeps its record. Not thread-safe.
 *
 * <p>
 * A record holds the seed, which under {@link Rolls#SEEDED} gives away every
 * roll to come. To keep those secret, pass a {@link Roller} that draws from a
 * {@code SecureRandom}.
 *
 * <pre>{@code
 * List<Player<GreedState, GreedMove>> players =
 *         List.of(Player.human("Ada"), Player.human("Bo"));
 * var first = new Recorder<>(Preset.GREED.rules(), players, 7,
 *         Rolls.SEEDED);
 * first.game().step();
 * var later = Recorder.resume(first.record(), players);
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Recorder<S extends GameState<S, M>, M> {
    private final Moderator<S, M> game;

    private final long seed;
    private final Rolls rolls;
    private final boolean hasRoller;
    private final StringBuilder steps = new StringBuilder();
    private Mark<S> start;
    private String lastStepLines = "";

    /** Where the turn before this one began, and where this one did. */
    private Mark<S> previousTurn;
    private Mark<S> currentTurn;

    /** A point in the game, who sat there, and the length of the steps. */
    private record Mark<S>(Checkpoint<S> checkpoint, List<Seat> seats,
            int length) {
        Mark<S> earlierBy(int dropped) {
            return new Mark<>(checkpoint, seats, length - dropped);
        }
    }

    /**
     * Starts a game. Under {@link Rolls#TYPED}, hand each roll to
     * {@link Moderator#roll}; {@link Moderator#step} then only makes the
     * computer's moves.
     *
     * @throws IllegalArgumentException if the rules are not this library's
     */
    public Recorder(Rules<S, M> rules, List<Player<S, M>> players, long seed,
            Rolls rolls) {
        this(rules, players, 0, seed, rolls);
    }

    /**
     * Starts a game in which a given seat plays first.
     *
     * @throws IllegalArgumentException if that seat cannot start; in A New Dice
     *     Game only seat 0 can
     */
    public Recorder(Rules<S, M> rules, List<Player<S, M>> players, int first,
            long seed,
            Rolls rolls) {
        this(Checkpoint.at(Positions.start(rules, players.size(), first)),
                players, seed, rolls);
    }

    /**
     * Starts a game whose dice come from a roller, which
     * {@link Moderator#step} asks. The record has them as {@link Rolls#TYPED},
     * so its seed tells nothing of them.
     *
     * @throws IllegalArgumentException if the rules are not this library's
     */
    public static <S extends GameState<S, M>, M> Recorder<S, M> withRoller(
            Rules<S, M> rules, List<Player<S, M>> players, long seed,
            Roller roller) {
        return new Recorder<>(Checkpoint.at(rules.start(players.size())),
                players, seed, Rolls.TYPED, Objects.requireNonNull(roller));
    }

    Recorder(Checkpoint<S> start, List<Player<S, M>> players, long seed,
            Rolls rolls) {
        this(start, players, seed, rolls, null);
    }

    private Recorder(Checkpoint<S> first, List<Player<S, M>> players, long seed,
            Rolls rolls, Roller roller) {
        Positions.checkBuiltIn(first.state());
        hasRoller = roller != null;
        game = Moderator.from(first, players, seed,
                hasRoller || rolls == Rolls.SEEDED ? roller : (count, die) -> {
                    throw new IllegalStateException(
                            "This game's rolls are typed in: hand them to "
                                    + "roll(dice).");
                });
        start = new Mark<>(first, seats(players), 0);
        currentTurn = start;
        previousTurn = start;
        this.seed = seed;
        this.rolls = Objects.requireNonNull(rolls);
        game.addListener(new Scribe());
    }

    private static <S, M> List<Seat> seats(List<Player<S, M>> players) {
        List<Seat> seats = new ArrayList<>();
        for (Player<S, M> player : players) {
            seats.add(Seat.of(player));
        }
        return seats;
    }

    /**
     * Continues a recorded game. With the same strategies it goes on exactly
     * as if it had never stopped.
     *
     * @param players one for each of the record's seats, with its name and id
     * @throws IllegalArgumentException if they are others
     */
    public static <S extends GameState<S, M>, M> Recorder<S, M>
            resume(GameRecord<S, M> record, List<Player<S, M>> players) {

        return resumed(record, players, null);
    }

    /**
     * Continues a recorded game, with the rolls to come from a roller. It is
     * not asked for those in the record.
     *
     * @throws IllegalArgumentException if the players are not the record's, or
     * its rolls are {@link Rolls#SEEDED}
     */
    public static <S extends GameState<S, M>, M> Recorder<S, M> resume(
            GameRecord<S, M> record, List<Player<S, M>> players,
            Roller roller) {
        if (record.rolls() == Rolls.SEEDED) {
            throw new IllegalArgumentException("This game's rolls follow from "
                    + "its seed: resume it without a roller.");
        }
        return resumed(record, players, Objects.requireNonNull(roller));
    }

    private static <S extends GameState<S, M>, M> Recorder<S, M> resumed(
            GameRecord<S, M> record, List<Player<S, M>> players,
            Roller roller) {
        if (!seats(players).equals(record.seats())) {
            throw new IllegalArgumentException(
                    "Resume with the record's players, in their order.");
        }
        Recorder<S, M> recorder = new Recorder<>(record.start(),
                record.firstPlayers(players), record.seed(), record.rolls(),
                roller);
        record.feed(recorder.game, Integer.MAX_VALUE, players);
        return recorder;
    }

    /** Writes each step down. */
    private final class Scribe implements DeclarationListener<S, M> {
        @Override
        public void on(Event<S, M> event) {
            write(heading(event.before()) + StepLines.of(event));
        }

        @Override
        public void onDeclaration(Declaration<S, M> declaration) {
            write((declaration.fact() instanceof Fact.TookOver
                    ? heading(declaration.before())
                    : declaration.before().isBetweenTurns() ? "\n" : "")
                    + StepLines.of(declaration));
        }
    }

    private String heading(S before) {
        return !before.isBetweenTurns() ? ""
                : "\n# " + game.players().get(before.seat()) + ", on "
                        + before.score(before.seat()) + "\n";
    }

    private void write(String lines) {
        lastStepLines = lines;
        steps.append(lines);
        if (game.turns() > currentTurn.checkpoint().turns()) {
            previousTurn = currentTurn;
            currentTurn = new Mark<>(game.checkpoint(), seats(game.players()),
                    steps.length());
        }
    }

    /**
     * Returns the lines that the latest step added to the record. Putting them
     * before its {@code end} brings a saved copy up to date, however long the
     * game. After a resignation or a hand-over save the whole record, as its
     * version may have changed.
     */
    public String lastStepLines() {
        return lastStepLines;
    }

    /**
     * Drops all but the last whole turn and the one under way, so that the
     * record stays small. It still resumes exactly, but cannot be replayed or
     * undone further back.
     */
    public void forgetEarlierTurns() {
        steps.delete(0, previousTurn.length());
        currentTurn = currentTurn.earlierBy(previousTurn.length());
        previousTurn = previousTurn.earlierBy(previousTurn.length());
        start = previousTurn;
    }

    /** Returns the game, to play it and listen to it. */
    public Moderator<S, M> game() {
        return game;
    }

    /**
     * Tells whether the game waits for a roll to be handed in, as it does
     * under {@link Rolls#TYPED} without a roller.
     */
    public boolean awaitsRoll() {
        return rolls == Rolls.TYPED && !hasRoller
                && game.state().phase() == Phase.ROLL;
    }

    /** Returns the game so far. */
    public GameRecord<S, M> record() {
        return new GameRecord<>(start.checkpoint(), start.seats(),
                seats(game.players()), seed, rolls, steps.toString(),
                game.state());
    }
}
