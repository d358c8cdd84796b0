package dev.dice.core.record;

import dev.dice.core.Checkpoint;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Listener;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Settings;
import dev.dice.core.text.Lines;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game, finished or not: its rules, players, seed, and every roll and move.
 * {@link #toString()} writes it and {@link #read} reads it back. Immutable.
 *
 * <p>
 * Whoever holds the record of an unfinished game with {@link Rolls#SEEDED} can
 * work out every roll to come from its seed.
 *
 * <pre>{@code
 * var recorder = new Recorder<>(Preset.GREED.rules(),
 *         List.of(Player.human("Ada"), Player.human("Bo")), 7, Rolls.SEEDED);
 * recorder.game().step();
 * String text = recorder.record().toString();
 * GameRecord.read(text).replay(System.out::println);
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class GameRecord<S extends GameState<S, M>, M> {
    private final Checkpoint<S> start;
    private final List<Seat> firstSeats;
    private final List<Seat> seats;
    private final long seed;
    private final Rolls rolls;

    /** As text, which is smaller than any objects, and what gets saved. */
    private final String steps;
    private final S state;

    GameRecord(Checkpoint<S> start, List<Seat> firstSeats, List<Seat> seats,
            long seed, Rolls rolls, String steps, S state) {
        this.firstSeats = firstSeats;
        this.start = start;
        this.seats = List.copyOf(seats);
        this.seed = seed;
        this.rolls = rolls;
        this.steps = steps;
        this.state = state;
    }

    /**
     * Reads a record of either game, and checks every step against its rules.
     *
     * @throws BadRecordException if it is cut off, impossible or of a newer
     * version
     */
    public static GameRecord<?, ?> read(String text) {
        return RecordReader.read(text);
    }

    /**
     * Returns this record with the types of a game, named by any of its rule
     * sets.
     *
     * @throws IllegalArgumentException if it is a record of the other game
     */
    @SuppressWarnings("unchecked") // one game has one pair of types
    public <T extends GameState<T, N>, N> GameRecord<T, N>
            as(Rules<T, N> game) {
        if (game.game() != rules().game()) {
            throw new IllegalArgumentException(
                    "This is a record of " + rules().game().title() + ".");
        }
        return (GameRecord<T, N>) this;
    }

    /** Returns the rules. */
    public Rules<S, M> rules() {
        return state.rules();
    }

    /** Returns the players, by seat, after any {@link Moderator#handOver}. */
    public List<Seat> seats() {
        return seats;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Returns where the dice came from. */
    public Rolls rolls() {
        return rolls;
    }

    /**
     * Returns where the record begins: at the start of the game, unless
     * {@link Recorder#forgetEarlierTurns()} has moved it.
     */
    public Checkpoint<S> start() {
        return start;
    }

    /** Returns the state after the last step. */
    public S state() {
        return state;
    }

    /**
     * Tells a listener of every step, from {@link #start()} on; of
     * declarations too, if it is a {@link DeclarationListener}.
     */
    public void replay(Listener<S, M> listener) {
        Moderator<S, M> game = rerun().game();
        game.addListener(listener);
        feed(game, Integer.MAX_VALUE, List.of());
    }

    /** Tells whether every roll is the one that the seed gives. */
    public boolean followsSeed() {
        Moderator<S, M> game = rerun().game();
        for (Lines lines = new Lines(steps); lines.advance();) {
            if (Keyword.ROLL.starts(lines.current())
                    && !Text.afterFirstWord(lines.current())
                            .equals(game.seededRoll().toString())) {
                return false;
            }
            StepLines.apply(game, lines.current(), List.of());
        }
        return true;
    }

    /**
     * Returns the game before the last thing that a person entered, a move, a
     * takeover, a resignation or a typed roll, if there is one since a seat
     * last changed hands.
     */
    public Optional<GameRecord<S, M>> undo() {
        Moderator<S, M> game = rerun().game();
        int lastEntry = -1;
        int count = 0;
        for (Lines lines = new Lines(steps); lines.advance();) {
            String line = lines.current();
            if (Keyword.SEAT.starts(line)) {
                lastEntry = -1;
            } else if (Keyword.ROLL.starts(line) ? rolls == Rolls.TYPED
                    : StepLines.author(game, line).isHuman()) {
                lastEntry = count;
            }
            StepLines.apply(game, line, List.of());
            count++;
        }
        if (lastEntry < 0) {
            return Optional.empty();
        }
        Recorder<S, M> shorter = rerun();
        feed(shorter.game(), lastEntry, List.of());
        return Optional.of(shorter.record());
    }

    private Recorder<S, M> rerun() {
        return new Recorder<>(start, firstPlayers(List.of()), seed, rolls);
    }

    /** Those of some players who sat at the start, and stand-ins. */
    List<Player<S, M>> firstPlayers(List<Player<S, M>> known) {
        List<Player<S, M>> players = new ArrayList<>();
        for (Seat seat : firstSeats) {
            players.add(StepLines.player(players.size(), seat, known));
        }
        return players;
    }

    void feed(Moderator<S, M> game, int most, List<Player<S, M>> known) {
        Lines lines = new Lines(steps);
        for (int fed = 0; fed < most && lines.advance(); fed++) {
            StepLines.apply(game, lines.current(), known);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GameRecord<?, ?>
                && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the record's text. Save it as UTF-8. */
    @Override
    public String toString() {
        Settings settings = rules().settings();
        int first = start.turns() == 0 && rules().game() == Game.GREED
                ? start.state().seat() : 0;
        boolean whole = start.equals(
                Checkpoint.at(Positions.start(rules(), seats.size(), first)));
        StringBuilder text = new StringBuilder(Keyword.DICE_RECORD
                .line(whole && first == 0
                        && !RecordedSettings.usesLater(settings)
                        && !StepLines.changeSeats(steps)
                        ? Keyword.FIRST_VERSION : Keyword.VERSION))
                .append(Keyword.GAME.line(rules().game()))
                .append(RecordedSettings.write(settings));
        for (Seat seat : firstSeats) {
            text.append(Keyword.PLAYER.line(seat.written()));
        }
        text.append(Keyword.SEED.line(String.valueOf(seed)))
                .append(Keyword.ROLLS.line(rolls));
        if (!whole) {
            text.append(Keyword.FROM.line(
                    start.rolls() + " " + start.moves() + " " + start.turns()
                            + (start.declarations() == 0 ? ""
                                    : " " + start.declarations())
                            + " " + Positions.write(start.state())));
        } else if (first > 0) {
            text.append(Keyword.FIRST.line(first + 1));
        }
        return text.append(steps).append('\n').append(Lines.END).append('\n')
                .toString();
    }
}
