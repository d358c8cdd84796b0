package dev.dice.core;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * One step of a game: a roll or a move, with the states on either side.
 * Immutable.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Event<S extends GameState<S, M>, M> {
    private final List<Player<S, M>> players;
    private final S before;
    private final Dice dice;
    private final M move;
    private final S after;

    Event(List<Player<S, M>> players, S before, Dice dice, M move, S after) {
        this.players = players;
        this.before = before;
        this.dice = dice;
        this.move = move;
        this.after = after;
    }

    /** Returns the seat that rolled or moved. */
    public int seat() {
        return before.seat();
    }

    /** Returns the player in a seat. */
    public Player<S, M> player(int seat) {
        return players.get(seat);
    }

    /** Returns the state before the step. */
    public S before() {
        return before;
    }

    /** Returns the state after the step. */
    public S after() {
        return after;
    }

    /** Tells whether the step is a roll; otherwise it is a move. */
    public boolean isRoll() {
        return dice != null;
    }

    /**
     * Returns the dice rolled.
     *
     * @throws IllegalStateException if the step is a move
     */
    public Dice roll() {
        if (!isRoll()) {
            throw new IllegalStateException(
                    "This event is a move, not a roll.");
        }
        return dice;
    }

    /**
     * Returns the move made.
     *
     * @throws IllegalStateException if the step is a roll
     */
    public M move() {
        if (isRoll()) {
            throw new IllegalStateException(
                    "This event is a roll, not a move.");
        }
        return move;
    }

    /**
     * Returns what happened and what came of it, as types with their
     * numbers.
     */
    @SuppressWarnings("unchecked") // rules tell the facts of their own game
    public List<Fact> facts() {
        List<Fact> all = new ArrayList<>(
                before.rules() instanceof FactSource<?, ?> source
                        ? ((FactSource<S, M>) source).facts(this) : List.of());
        if (after.phase() == Phase.OVER) {
            all.add(win());
        }
        return List.copyOf(all);
    }

    private Fact win() {
        return new Fact.Won(after.winner(), after.score(after.winner()));
    }

    /** Returns the same in English, a sentence each. */
    public List<Announcement> announcements() {
        List<Announcement> all = new ArrayList<>(before.rules().announce(this));
        if (after.phase() == Phase.OVER) {
            // A roll that wins outright is the last fact before the win.
            List<Fact> facts = facts();
            Fact last = facts.get(Math.max(0, facts.size() - 2));
            all.add(English.of(last instanceof Fact.WinningRoll ? last : win(),
                    player(after.winner()).name()));
        }
        return List.copyOf(all);
    }

    @Override
    public String toString() {
        return Text.join(" ", announcements());
    }
}
