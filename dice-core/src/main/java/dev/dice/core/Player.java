package dev.dice.core;

import dev.dice.core.text.Text;
import java.util.Objects;

/**
 * Someone at the table: a name and, for a computer, a strategy. Immutable.
 *
 * <pre>{@code
 * Player<GreedState, GreedMove> ada = Player.human("Ada");
 * Player<GreedState, GreedMove> bot = Player.of("Timid",
 *         (state, chance) -> state.parseMove("bank"));
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Player<S, M> {
    /** The {@link #strategyId()} of a person. */
    public static final String HUMAN = "human";

    private static final int MAX_NAME = 40;

    private final String name;
    private final String strategyId;
    private final Strategy<S, M> strategy;

    private Player(String name, String strategyId, Strategy<S, M> strategy) {
        this.name = checkedName(name.trim());
        this.strategyId = checkedId(Text.key(strategyId));
        this.strategy = strategy;
    }

    /**
     * Seats a person, whose moves are handed to {@link Moderator#play}.
     *
     * @throws IllegalArgumentException unless the name has 1 to 40 characters
     * and no control character
     */
    public static <S, M> Player<S, M> human(String name) {
        return new Player<>(name, HUMAN, null);
    }

    /** Seats a strategy, which records will call {@code custom}. */
    public static <S, M> Player<S, M> of(String name, Strategy<S, M> strategy) {
        return of(name, "custom", strategy);
    }

    /**
     * Seats a strategy under its provider's id, by which a saved game finds it
     * again.
     */
    public static <S, M> Player<S, M> of(String name, String strategyId,
            Strategy<S, M> strategy) {
        if (Text.key(strategyId).equals(HUMAN)) {
            throw new IllegalArgumentException(
                    "A strategy cannot be called human.");
        }
        return new Player<>(name, strategyId, Objects.requireNonNull(strategy));
    }

    private static String checkedName(String text) {
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Text.isControl(c)) {
                throw new IllegalArgumentException("The name "
                        + Text.quote(text) + " holds a control character.");
            }
            // The second half of a surrogate pair is no new character.
            if (c < '\udc00' || c > '\udfff') {
                length++;
            }
        }
        if (length == 0 || length > MAX_NAME) {
            throw new IllegalArgumentException("A name has 1 to " + MAX_NAME
                    + " characters, not " + Text.number(length) + ".");
        }
        return text;
    }

    private static String checkedId(String id) {
        boolean plain = id.length() > 0 && id.length() <= MAX_NAME;
        for (int i = 0; i < id.length(); i++) {
            plain &= "abcdefghijklmnopqrstuvwxyz0123456789-"
                    .indexOf(id.charAt(i)) >= 0;
        }
        if (!plain) {
            throw new IllegalArgumentException("A strategy's id has 1 to "
                    + MAX_NAME + " letters, digits or hyphens, unlike "
                    + Text.quote(id) + ".");
        }
        return id;
    }

    /** Returns the name that announcements use. */
    public String name() {
        return name;
    }

    /** Returns the id of the strategy's provider, or {@link #HUMAN}. */
    public String strategyId() {
        return strategyId;
    }

    /** Tells whether this is a person. */
    public boolean isHuman() {
        return strategy == null;
    }

    M choose(S state, Chance chance) {
        if (isHuman()) {
            throw new IllegalStateException(
                    name + " is a person: hand their move to play(move).");
        }
        M move = strategy.choose(state, chance);
        if (move == null) {
            throw IllegalMoveException.of(new Refusal.NoMove(name));
        }
        return move;
    }

    /** Null unless the strategy answers offers. */
    TakeoverStrategy<S, M> takeoverStrategy() {
        return strategy instanceof TakeoverStrategy<S, M> answers ? answers
                : null;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Returns the same player under another name. */
    public Player<S, M> withName(String other) {
        return new Player<>(other, strategyId, strategy);
    }
}
