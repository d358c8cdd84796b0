package dev.dice.ai.arena;

import dev.dice.core.text.Text;
import java.util.Optional;

/**
 * What stopped a run. It prints as a sentence for the strategy's author.
 * Immutable.
 */
public final class Fault {
    /** The ways in which a strategy can fail. */
    public enum Kind {
        /** It threw. */
        THREW,

        /** It chose a move that the rules forbid, or none. */
        ILLEGAL_MOVE,

        /** It took longer than the arena's patience. */
        TIMED_OUT;

        @Override
        public String toString() {
            return Text.key(name());
        }
    }

    private final Kind kind;
    private final int player;
    private final String name;
    private final long game;
    private final String reason;
    private final Throwable cause;

    Fault(Kind kind, int player, String name, long game, String reason,
            Throwable cause) {
        this.kind = kind;
        this.player = player;
        this.name = name;
        this.game = game;
        this.reason = reason;
        this.cause = cause;
    }

    /** Returns how the strategy failed. */
    public Kind kind() {
        return kind;
    }

    /** Returns the player at fault, numbered as they were listed. */
    public int player() {
        return player;
    }

    /** Returns that player's name. */
    public String name() {
        return name;
    }

    /** Returns the game that shows it, for {@link Arena#replay}. */
    public long game() {
        return game;
    }

    /** Returns what the player did, in words. */
    public String reason() {
        return reason;
    }

    /**
     * Returns what was thrown, with its stack trace; nothing after a time-out.
     */
    public Optional<Throwable> cause() {
        return Optional.ofNullable(cause);
    }

    @Override
    public String toString() {
        return "In game " + game + ", " + name + " " + reason;
    }
}
