package dev.dice.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Runs a game for its players and tells listeners what happens. Call
 * {@link #playToEnd}, or advance with {@link #step} and hand in people's moves.
 * Not thread-safe.
 *
 * <p>
 * Each roll follows from the seed and its own number alone, so replaying a
 * game's steps into a new moderator continues it exactly.
 *
 * <p>
 * Seeded dice are therefore no secret. Whoever learns the seed knows every roll
 * to come: from a record, by guessing one taken from the clock, or by working
 * back from the chance that a strategy is handed. For secret dice pass a
 * {@link Roller} that draws from a {@code SecureRandom}.
 *
 * <pre>{@code
 * Strategy<GreedState, GreedMove> timid =
 *         (state, chance) -> state.parseMove("bank");
 * var game = new Moderator<>(Preset.GREED.rules(),
 *         List.of(Player.of("Ada", timid), Player.of("Bo", timid)), 42);
 * game.addListener(System.out::println);
 * game.playToEnd(1000);
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Moderator<S extends GameState<S, M>, M> {
    private List<Player<S, M>> players;
    private final List<Listener<S, M>> listeners = new ArrayList<>();

    private final SeedStreams streams;
    private final Roller roller;
    private final boolean loaded;
    private S state;
    private boolean telling;
    private long moves;
    private long turns;
    private long declarations;

    /**
     * Starts a game whose dice and computer choices follow from a seed.
     * Players take their turns in the order listed.
     */
    public Moderator(Rules<S, M> rules, List<Player<S, M>> players, long seed) {
        this(rules, players, seed, null);
    }

    /**
     * Starts a game whose dice come from a roller, such as
     * {@link ScriptedDice}. The seed still fixes the computer's choices.
     */
    public Moderator(Rules<S, M> rules, List<Player<S, M>> players, long seed,
            Roller roller) {
        this(Checkpoint.at(rules.start(players.size())), players, seed, roller);
    }

    private Moderator(Checkpoint<S> start, List<Player<S, M>> players,
            long seed, Roller roller) {
        this.players = List.copyOf(players);
        streams = new SeedStreams(seed, players.size(), start.rolls());
        this.roller = roller;
        state = start.state();
        loaded = state instanceof LoadedDiceState dice && dice.hasLoadedDice();
        moves = start.moves();
        turns = start.turns();
        declarations = start.declarations();
    }

    /**
     * Goes on from a checkpoint. With the players and the seed that led there,
     * the game continues exactly; from {@link Checkpoint#at}, any position can
     * be played out.
     *
     *
     * @param roller the source of the dice, or null for the seed
     * @throws IllegalArgumentException unless there is a player for each
     * seat
     */
    public static <S extends GameState<S, M>, M> Moderator<S, M> from(
            Checkpoint<S> start, List<Player<S, M>> players, long seed,
            Roller roller) {
        if (players.size() != start.state().players()) {
            throw new IllegalArgumentException(
                    "The position has " + start.state().players()
                            + " players, not " + players.size() + ".");
        }
        return new Moderator<>(start, players, seed, roller);
    }

    /** Returns where the game has got to, for {@link #from}. */
    public Checkpoint<S> checkpoint() {
        return new Checkpoint<>(state, streams.rolls(), moves, turns,
                declarations);
    }

    /** Adds a listener for the steps to come. */
    public void addListener(Listener<S, M> listener) {
        listeners.add(Objects.requireNonNull(listener));
    }

    /** Returns the game as it stands. */
    public S state() {
        return state;
    }

    /** Returns the players, by seat. */
    public List<Player<S, M>> players() {
        return players;
    }

    /**
     * Returns the player who rolls or moves next or, once the game is over,
     * the winner.
     */
    public Player<S, M> currentPlayer() {
        return players.get(state.seat());
    }

    /** Returns the number of turns completed. */
    public long turns() {
        return turns;
    }

    /**
     * Returns how many steps of every kind the game has taken. A resumed game
     * goes on counting.
     */
    public long stepNumber() {
        return streams.rolls() + moves + declarations;
    }

    /**
     * Refuses a request that was made for another {@link #stepNumber}, as one
     * is that comes late or twice.
     *
     * @throws IllegalMoveException with a {@link Refusal.StaleStep}
     */
    public void checkStep(long sent) {
        if (sent != stepNumber()) {
            throw IllegalMoveException.of(
                    new Refusal.StaleStep(sent, stepNumber()));
        }
    }

    /** Tells whether somebody has won. */
    public boolean isOver() {
        return state.phase() == Phase.OVER;
    }

    /** Tells whether the game waits for a person's move. */
    public boolean awaitsHuman() {
        return state.phase() == Phase.MOVE && currentPlayer().isHuman();
    }

    /**
     * Makes the roll or the computer's move that is due. If the computer wants
     * a turn that is on offer, it takes that over before the roll.
     *
     * @throws IllegalStateException if the game is over or {@link #awaitsHuman}
     * @throws IllegalMoveException if a strategy breaks the rules
     */
    public void step() {
        if (state.phase() == Phase.MOVE) {
            play(computerMove());
        } else if (isOver()) {
            throw new IllegalStateException("The game is over.");
        } else {
            if (computerTakesOver()) {
                takeOver();
            }
            roll(roller == null ? seededRoll()
                    : roller.roll(state.diceToRoll(), state.die()));
        }
    }

    /**
     * Plays a game without people until somebody wins. Some house rules make a
     * game all but endless, hence the limit.
     *
     * @param maxTurns the total of turns at which to stop
     * @return whether the game is over
     */
    public boolean playToEnd(long maxTurns) {
        while (!isOver() && turns < maxTurns) {
            step();
        }
        return isOver();
    }

    /**
     * Returns the roll that the seed gives next, without making it.
     *
     * @throws IllegalStateException if no roll is due
     */
    public Dice seededRoll() {
        if (state.phase() != Phase.ROLL) {
            throw new IllegalStateException("No roll is due.");
        }
        return loaded ? ((LoadedDiceState) state).draw(streams.ofNextRoll())
                : streams.nextRoll(state.diceToRoll(), state.die());
    }

    /**
     * Returns the move that the current computer player would make, without
     * making it.
     *
     * @throws IllegalStateException if no computer's move is due
     */
    public M computerMove() {
        if (state.phase() != Phase.MOVE) {
            throw new IllegalStateException("No move is due.");
        }
        return currentPlayer().choose(state,
                streams.ofMove(state.seat(), moves));
    }

    /**
     * Returns the turn that the current player may take over, if there is one.
     * Rolling turns it down.
     */
    public Optional<Takeover> offer() {
        return state.isBetweenTurns()
                && state instanceof OfferingState<?> offering ? offering.offer()
                        : Optional.empty();
    }

    /**
     * Tells whether a turn is on offer to a computer player that wants it,
     * without taking it.
     */
    public boolean computerTakesOver() {
        if (!offer().isPresent()) {
            return false;
        }
        TakeoverStrategy<S, M> strategy = currentPlayer().takeoverStrategy();
        return strategy != null && strategy.takesOver(state,
                streams.ofOffer(state.seat(), moves));
    }

    /**
     * Lets the current player take over the turn on offer. It counts as
     * neither a roll nor a move.
     *
     * @throws IllegalMoveException if there is none; nothing then changes
     */
    @SuppressWarnings("unchecked") // a state offers its own type
    public void takeOver() {
        Takeover offer = offer().orElse(null);
        if (offer == null) {
            throw IllegalMoveException.of(new Refusal.NoOffer());
        }
        checkNotTelling();
        declare(new Fact.TookOver(state.seat(), offer.points(), offer.dice()),
                ((OfferingState<S>) state).takeOver());
    }

    /**
     * Takes a seat out of the game, on its turn or not, as
     * {@link LeavingState#afterLeaving} does.
     *
     * @throws IllegalArgumentException if there is no such seat, it has left or
     * plays alone, or the game is over; nothing then changes
     */
    @SuppressWarnings("unchecked") // leaving gives a state of the same type
    public void resign(int seat) {
        checkMayChange(seat);
        declare(new Fact.Resigned(seat),
                ((LeavingState<S>) state).afterLeaving(seat));
    }

    /**
     * Gives a seat to another person or computer, who goes on with its score
     * and any turn under way. No roll to come changes.
     *
     * @throws IllegalArgumentException if there is no such seat, or the game is
     * over
     */
    public void handOver(int seat, Player<S, M> player) {
        checkMayChange(seat);
        Fact fact = new Fact.Seated(seat, player.strategyId());
        List<Player<S, M>> changed = new ArrayList<>(players);
        changed.set(seat, player);
        players = List.copyOf(changed);
        declare(fact, state);
    }

    private void checkMayChange(int seat) {
        checkNotTelling();
        if (isOver()) {
            throw IllegalMoveException.of(new Refusal.NotDue(Phase.OVER));
        } else if (seat < 0 || seat >= players.size()) {
            throw new IllegalArgumentException("There is no such seat: the "
                    + "game has " + players.size() + ".");
        }
    }

    private void declare(Fact fact, S after) {
        S before = state;
        state = after;
        declarations++;
        if (after.isBetweenTurns() && !before.isBetweenTurns()) {
            turns++;
        }
        tell(null, new Declaration<>(fact, players.get(fact.seat()), before,
                after));
    }

    /**
     * Takes a roll made elsewhere. Under loaded dice its
     * {@link LoadedDiceState#markJokers jokers are marked}.
     *
     *
     * @throws IllegalMoveException if it does not fit; nothing then changes
     */
    public void roll(Dice faces) {
        Dice dice =
                loaded ? ((LoadedDiceState) state).markJokers(faces) : faces;
        advance(dice, null, state.roll(dice));
    }

    /**
     * Takes the current player's move.
     *
     * @throws IllegalMoveException if it is illegal; nothing then changes
     */
    public void play(M move) {
        advance(null, move, state.play(move));
    }

    private void checkNotTelling() {
        if (telling) {
            throw new IllegalStateException(
                    "A listener cannot take a step: the others would hear the "
                            + "game out of order.");
        }
    }

    private void advance(Dice dice, M move, S after) {
        checkNotTelling();
        S before = state;
        state = after;
        if (dice == null) {
            moves++;
        } else {
            streams.moveTo(streams.rolls() + 1);
        }
        if (after.isBetweenTurns()) {
            turns++;
        }
        if (!listeners.isEmpty()) {
            tell(new Event<>(players, before, dice, move, after), null);
        }
    }

    /** Takes one of the two, and null for the other. */
    private void tell(Event<S, M> event, Declaration<S, M> declaration) {
        telling = true;
        try {
            for (Listener<S, M> listener : List.copyOf(listeners)) {
                if (event != null) {
                    listener.on(event);
                } else if (listener instanceof DeclarationListener<S, M> all) {
                    all.onDeclaration(declaration);
                }
            }
        } finally {
            telling = false;
        }
    }
}
