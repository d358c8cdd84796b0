package dev.dice.core.record;

import dev.dice.core.Checkpoint;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Takeover;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Runs a game and keeps its record. Not thread-safe.
 *
 * <p>
 * A record holds the seed, which under {@link Rolls#SEEDED} gives away every
 * roll to come. To keep those secret, choose {@link Rolls#TYPED} and hand in
 * rolls from a {@code SecureRandom}.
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
    private final List<Seat> seats = new ArrayList<>();
    private final long seed;
    private final Rolls rolls;
    private final StringBuilder steps = new StringBuilder();
    private Checkpoint<S> start;
    private String lastStep = "";

    /** Where the turn before this one began, and where this one did. */
    private Mark<S> previousTurn;
    private Mark<S> currentTurn;

    /** A point in the game, and the length that the steps had there. */
    private record Mark<S>(Checkpoint<S> checkpoint, int length) {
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
     * @throws IllegalArgumentException if {@link Positions#start} refuses it
     */
    public Recorder(Rules<S, M> rules, List<Player<S, M>> players, int first,
            long seed,
            Rolls rolls) {
        this(new Checkpoint<>(Positions.start(rules, players.size(), first), 0,
                0, 0), players,
                seed, rolls);
    }

    Recorder(Checkpoint<S> start, List<Player<S, M>> players, long seed,
            Rolls rolls) {
        Positions.checkBuiltIn(start.state());
        game = Moderator.from(start, players, seed,
                rolls == Rolls.SEEDED ? null : (count, die) -> {
                    throw new IllegalStateException(
                            "This game's rolls are typed in: hand them to "
                                    + "roll(dice).");
                });
        this.start = start;
        currentTurn = new Mark<>(start, 0);
        previousTurn = currentTurn;
        this.seed = seed;
        this.rolls = Objects.requireNonNull(rolls);
        for (Player<S, M> player : players) {
            seats.add(new Seat(player.name(), player.strategyId()));
        }
        game.addListener(new Scribe());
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

        Recorder<S, M> recorder = new Recorder<>(record.start(), players,
                record.seed(), record.rolls());
        if (!recorder.seats.equals(record.seats())) {
            throw new IllegalArgumentException(
                    "Resume with the record's players, in their order.");
        }
        record.feed(recorder.game, Integer.MAX_VALUE);
        return recorder;
    }

    /** Writes each step down. */
    private final class Scribe implements DeclarationListener<S, M> {
        @Override
        public void on(Event<S, M> event) {
            write(event.before(),
                    event.isRoll() ? Keyword.ROLL.line(event.roll())
                            : event.before().notation(event.move()) + "\n");
        }

        @Override
        public void onDeclaration(Declaration<S, M> declaration) {
            write(declaration.before(), Takeover.TAKE + "\n");
        }
    }

    private void write(S before, String line) {
        lastStep = (!before.isBetweenTurns() ? ""
                : "\n# " + game.players().get(before.seat()) + ", on "
                        + before.score(before.seat()) + "\n")
                + line;
        steps.append(lastStep);
        if (game.state().isBetweenTurns()) {
            previousTurn = currentTurn;
            currentTurn = new Mark<>(game.checkpoint(), steps.length());
        }
    }

    /**
     * Returns the lines that the latest step added to the record. Putting them
     * before its {@code end} brings a saved copy up to date, however long the
     * game.
     */
    public String lastStep() {
        return lastStep;
    }

    /**
     * Drops all but the last whole turn and the one under way, so that the
     * record stays small. It still resumes exactly, but cannot be replayed or
     * undone further back.
     */
    public void forgetEarlierTurns() {
        steps.delete(0, previousTurn.length());
        start = previousTurn.checkpoint();
        currentTurn = new Mark<>(currentTurn.checkpoint(),
                currentTurn.length() - previousTurn.length());
        previousTurn = new Mark<>(start, 0);
    }

    /** Returns the game, to play it and listen to it. */
    public Moderator<S, M> game() {
        return game;
    }

    /**
     * Tells whether the game waits for a roll to be handed in, as it does
     * under {@link Rolls#TYPED}.
     */
    public boolean awaitsRoll() {
        return rolls == Rolls.TYPED && game.state().phase() == Phase.ROLL;
    }

    /** Returns the game so far. */
    public GameRecord<S, M> record() {
        return new GameRecord<>(start, seats, seed, rolls, steps.toString(),
                game.state());
    }
}
