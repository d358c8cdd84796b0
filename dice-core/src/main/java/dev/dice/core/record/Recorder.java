package dev.dice.core.record;

import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Runs a game and keeps its record. Not thread-safe.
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

    /**
     * Starts a game. Under {@link Rolls#TYPED}, hand each roll to
     * {@link Moderator#roll}; {@link Moderator#step} then only makes the
     * computer's moves.
     */
    public Recorder(Rules<S, M> rules, List<Player<S, M>> players, long seed,
            Rolls rolls) {
        game = rolls == Rolls.SEEDED ? new Moderator<>(rules, players, seed)
                : new Moderator<>(rules, players, seed, (count, die) -> {
                    throw new IllegalStateException(
                            "This game's rolls are typed in: hand them to "
                                    + "roll(dice).");
                });
        this.seed = seed;
        this.rolls = Objects.requireNonNull(rolls);
        for (Player<S, M> player : players) {
            seats.add(new Seat(player.name(), player.strategyId()));
        }
        game.addListener(this::write);
    }

    /**
     * Continues a recorded game. With the same strategies it goes on exactly as
     * if it had never stopped.
     *
     * @param players one for each of the record's seats, with its name and id
     * @throws IllegalArgumentException if they are others
     */
    public static <S extends GameState<S, M>, M> Recorder<S, M>
            resume(GameRecord<S, M> record, List<Player<S, M>> players) {

        Recorder<S, M> recorder = new Recorder<>(record.rules(), players,
                record.seed(), record.rolls());
        if (!recorder.seats.equals(record.seats())) {
            throw new IllegalArgumentException(
                    "Resume with the record's players, in their order.");
        }
        record.feed(recorder.game, Integer.MAX_VALUE);
        return recorder;
    }

    private void write(Event<S, M> event) {
        if (event.before().isBetweenTurns()) {
            steps.append("\n# ").append(event.player(event.seat()))
                    .append(", on ").append(event.before().score(event.seat()))
                    .append('\n');
        }
        steps.append(event.isRoll() ? Keyword.ROLL.line(event.roll())
                : event.before().notation(event.move()) + "\n");
    }

    /** Returns the game, to play it and listen to it. */
    public Moderator<S, M> game() {
        return game;
    }

    /**
     * Tells whether the game waits for a roll to be handed in, as it does under
     * {@link Rolls#TYPED}.
     */
    public boolean awaitsRoll() {
        return rolls == Rolls.TYPED && game.state().phase() == Phase.ROLL;
    }

    /** Returns the game so far. */
    public GameRecord<S, M> record() {
        return new GameRecord<>(seats, seed, rolls, steps.toString(),
                game.state());
    }
}
