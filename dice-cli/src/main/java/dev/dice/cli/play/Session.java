package dev.dice.cli.play;

import dev.dice.ai.Advisor;
import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.ai.review.Review;
import dev.dice.ai.table.AdviceWords;
import dev.dice.ai.table.Seating;
import dev.dice.app.review.ReviewText;
import dev.dice.cli.io.Failure;
import dev.dice.cli.save.SaveFile;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Listener;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One game being played, whichever way it is shown: saved as it goes, with
 * hints and a tutor.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Session<S extends GameState<S, M>, M>
        implements AutoCloseable {
    private static final int HINTS = 3;

    /** Grading a longer game would keep the player waiting. */
    private static final int MAX_SUMMARISED_TURNS = 1000;

    private final Analyst<S, M> analyst;
    private final Autosave autosave;
    private final boolean tutor;
    private final boolean typed;
    private Recorder<S, M> recorder;
    private Listener<S, M> listener;
    private Supplier<Waiting> waiting;

    Session(Recorder<S, M> recorder, Analyst<S, M> analyst, SaveFile file,
            boolean tutor) {
        this.recorder = recorder;
        this.analyst = analyst;
        this.tutor = tutor;
        autosave = new Autosave(file);
        typed = recorder.record().rolls() == Rolls.TYPED;
    }

    /**
     * Attaches a front end: what hears the steps to come, what shows a
     * warning, and how to wait for a solve.
     */
    public void attach(Listener<S, M> hearer, Consumer<String> warn,
            Supplier<Waiting> how) {
        listener = hearer;
        waiting = how;
        autosave.warnThrough(warn);
        follow();
    }

    private void follow() {
        // Saving comes first, so that nothing shown can be lost.
        game().addListener(event -> autosave.save(record()));
        game().addListener(listener);
        if (!game().isOver()) {
            autosave.save(record());
        }
    }

    /** Returns the game; {@link #undo} replaces it. */
    public Moderator<S, M> game() {
        return recorder.game();
    }

    /** Returns the game so far. */
    public GameRecord<S, M> record() {
        return recorder.record();
    }

    /** Tells whether people roll real dice and type them in. */
    public boolean hasTypedRolls() {
        return typed;
    }

    boolean awaitsRoll() {
        return recorder.awaitsRoll();
    }

    /** Takes back the last entry. */
    void undo() {
        if (!typed) {
            throw new IllegalArgumentException(
                    "Only a game with --manual-dice can be undone.");
        }
        recorder = Recorder.resume(
                record().undo()
                        .orElseThrow(() -> new IllegalArgumentException(
                                "There is nothing to undo.")),
                game().players());
        follow();
    }

    /**
     * Starts solving in the background; call it once the player has something
     * to look at. Unless eager, only for an expert or a tutor.
     */
    public void prepare(boolean eager) {
        if (eager || tutor
                || game().players().stream().anyMatch(Session::isExpert)) {
            analyst.start();
        }
    }

    private static boolean isExpert(Player<?, ?> player) {
        return player.strategyId().equals(Seating.EXPERT);
    }

    /**
     * Makes the roll or computer move that is due, and blames a strategy that
     * fails by name.
     */
    public void step() {
        Moderator<S, M> game = game();
        if (game.state().phase() == Phase.ROLL) {
            game.step();
            return;
        }
        if (isExpert(game.currentPlayer())) {
            analyst.await(waiting);
        }
        M move;
        try {
            move = game.computerMove();
            game.state().play(move);
        } catch (RuntimeException e) {
            throw new Failure(game.currentPlayer() + " could not move: "
                    + StrategyErrors.of(e), e);
        }
        game.play(move);
    }

    /**
     * Returns what the tutor, if there is one, says of a move about to be
     * made.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public Optional<String> judge(M move) {
        S state = game().state();
        state.play(move);
        return tutor ? AdviceWords.tutor(analyst.await(waiting), state, move)
                : Optional.empty();
    }

    /** Returns the best move. */
    public M bestMove() {
        return analyst.await(waiting).rank(game().state()).get(0).move();
    }

    /** Returns the best few moves in words. */
    public List<String> hints() {
        Advisor<S, M> advisor = analyst.await(waiting);
        S state = game().state();
        return advisor.rank(state).stream().limit(HINTS)
                .map(rated -> AdviceWords.rated(state, rated,
                        advisor.isExact(state)))
                .toList();
    }

    /** Returns everyone's luck and losses, if that takes no waiting. */
    public List<String> summary() {
        return game().turns() > MAX_SUMMARISED_TURNS ? List.of()
                : analyst.atHand()
                        .map(advisor -> ReviewText
                                .summary(Review.of(record(), advisor)))
                        .orElse(List.of());
    }

    /** Returns everyone's score on one line. */
    public String scores() {
        return IntStream.range(0, game().players().size())
                .mapToObj(seat -> game().players().get(seat) + " "
                        + Text.number(game().state().score(seat)))
                .collect(Collectors.joining(" | "));
    }

    /**
     * Returns what to tell a player who leaves before the end, given the
     * options that a record does not hold.
     */
    public String goodbye(String options) {
        return autosave.isCurrent() ? "Saved. Continue with: dice play --resume"
                + autosave.givenName() + options : "Goodbye.";
    }

    @Override
    public void close() {
        analyst.stop();
        autosave.close();
    }
}
