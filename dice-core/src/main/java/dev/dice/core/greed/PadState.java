package dev.dice.core.greed;

import dev.dice.core.Fact;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;
import java.util.Optional;

/**
 * A game of Greed between two turns, as a score pad knows it: by each turn's
 * total, and not by its dice. One to twelve play, and seat 0 starts. Immutable.
 *
 * <pre>{@code
 * PadState pad = PadState.start(Preset.FARKLE.rules(), 3);
 * pad.whyNotBank(350).map(English::of).ifPresent(System.out::println);
 * // A first bank takes 500 points: 150 more needed.
 * pad = pad.afterBank(600).afterBust().afterJoining();
 * System.out.println(pad.score(0) + ", and seat " + pad.seat() + " plays");
 * }</pre>
 *
 * <p>
 * Once the game is over, every method named {@code after} throws an
 * {@link IllegalStateException}.
 */
public final class PadState {
    /** The most seats, those who have left included. */
    public static final int MAX_PLAYERS = 12;

    /** What the engine's own states do with a game is not done again here. */
    private final GreedState game;

    private PadState(Standings standings) {
        game = new GreedState(standings);
    }

    /**
     * Returns a new game.
     *
     * @throws IllegalArgumentException unless there are 1 to 12 players
     */
    public static PadState start(GreedRules rules, int players) {
        checkPlayers(players);
        return new PadState(
                CheckedPositions.standings(rules, new int[players], 0, 0, 1));
    }

    private static void checkPlayers(int players) {
        if (players < 1 || players > MAX_PLAYERS) {
            throw new IllegalArgumentException("A pad takes 1 to " + MAX_PLAYERS
                    + " players, not " + players + ".");
        }
    }

    /** Counts the seats, those who have left included. */
    public int players() {
        return game.players();
    }

    /** Returns whose turn it is or, once the game is over, who has won. */
    public int seat() {
        return game.seat();
    }

    /** Tells whether somebody has won. */
    public boolean isOver() {
        return game.phase() == Phase.OVER;
    }

    /** Returns a seat's score. */
    public int score(int seat) {
        return game.score(seat);
    }

    /** Tells whether a seat has left the game. */
    public boolean hasLeft(int seat) {
        return game.hasLeft(seat);
    }

    /** Returns why the rules let no turn bank a total now, if they do not. */
    public Optional<Refusal> whyNotBank(int total) {
        return game.whyNotBank(total);
    }

    /**
     * Returns the game after a turn that adds a total to the score, whether or
     * not the rules allow it. A total below 0 takes points away and does not
     * open. Scores stop at -1,000,000 and at 1,000,000,000.
     *
     * @throws IllegalArgumentException if the total is 0, or beyond
     * 1,000,000,000 either way
     */
    public PadState afterBank(int total) {
        if (total == 0 || total > Turn.MAX_POINTS || total < -Turn.MAX_POINTS) {
            throw new IllegalArgumentException("A turn's total is not 0, and "
                    + "at most 1,000,000,000 either way.");
        }
        return new PadState(total > 0 ? game.unfinished().afterBank(total)
                : game.unfinished().afterFine(-total));
    }

    /** Returns the game after a bust, with any penalty for it. */
    public PadState afterBust() {
        return new PadState(game.unfinished().afterBust());
    }

    /** Returns the game after a roll that wins outright. */
    public PadState afterWinningRoll() {
        return new PadState(game.unfinished().wonBy(seat()));
    }

    /** Returns the game after a turn that is not played, and is no bust. */
    public PadState afterSkip() {
        return new PadState(game.unfinished().afterSkip());
    }

    /**
     * Returns the game with one more seat, last in the round and on 0.
     *
     * @throws IllegalArgumentException if there are twelve already
     */
    public PadState afterJoining() {
        checkPlayers(players() + 1);
        return new PadState(Reseating.join(game.unfinished()));
    }

    /** Does as {@link GreedState#afterLeaving} does. */
    public PadState afterLeaving(int seat) {
        return new PadState(game.afterLeaving(seat).standings());
    }

    /** Returns the game with a seat that had left back in it, as it stood. */
    public PadState afterReturning(int seat) {
        Standings standings = game.unfinished();
        return hasLeft(seat) ? new PadState(
                standings.withGone(standings.gone() & ~(1 << seat))) : this;
    }

    /**
     * Returns what the table should hear of the step from an earlier state to
     * this one: that a last round, or one of the fixed rounds, begins.
     */
    public Optional<Fact> newsSince(PadState before) {
        return Optional.ofNullable(game.rules().inForce().end()
                .news(before.game.standings(), game.standings()));
    }

    /**
     * Returns the start of the current turn as a state that an advisor can
     * judge, with the same seats. A score that only the table's word made
     * possible is lowered to one that the rules can reach. The state may have
     * fewer or more players than a game that is played, or written as a
     * position, can have.
     */
    public GreedState position() {
        Standings standings = game.standings();
        GreedRules rules = game.rules();
        int step = rules.pointStep();
        int[] scores = standings.scores();
        for (int seat = 0; seat < scores.length && !isOver(); seat++) {
            int score = scores[seat];
            if (score >= rules.target()
                    && !rules.inForce().end().mayHaveTarget(standings, seat)) {
                score = rules.target() - 1;
            }
            // Rounding must not take back that the target was reached.
            int rounded = score - (score % step + step) % step;
            scores[seat] = rounded < rules.target() && score >= rules.target()
                    && rules.rounds() == 0 ? rounded + step : rounded;
        }
        return new GreedState(standings.withScores(scores));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PadState that && game.equals(that.game);
    }

    @Override
    public int hashCode() {
        return game.hashCode();
    }

    @Override
    public String toString() {
        return game.standings() + (isOver() ? " has won" : "");
    }
}
