package dev.dice.ai.arena;

import dev.dice.ai.work.Blame;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.internal.Text;
import java.time.Duration;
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
    private final String name;
    private final long game;
    private final String reason;
    private final Throwable cause;

    private Fault(Kind kind, String name, long game, String reason,
            Throwable cause) {
        this.kind = kind;
        this.name = name;
        this.game = game;
        this.reason = reason;
        this.cause = cause;
    }

    static Fault thrown(String name, long game, Throwable cause) {
        return cause instanceof IllegalMoveException
                ? new Fault(Kind.ILLEGAL_MOVE, name, game,
                        "moved illegally: " + cause.getMessage(), cause)
                : new Fault(Kind.THREW, name, game,
                        "threw " + Blame.of(cause) + ".", cause);
    }

    static Fault timedOut(String name, long game, Duration patience) {
        return new Fault(Kind.TIMED_OUT, name, game,
                "gave no move within " + patience.toMillis() + " ms.", null);
    }

    /** Returns how the strategy failed. */
    public Kind kind() {
        return kind;
    }

    /** Returns the name of the player at fault. */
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
