package dev.dice.core.greed;

import dev.dice.core.Announcement;
import dev.dice.core.English;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.FactSource;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.List;

/**
 * Greed under one set of house rules. Immutable.
 *
 * <pre>{@code
 * GreedRules ours = Preset.FARKLE.rules()
 *         .with(GreedSettings.TARGET, 5000)
 *         .with(GreedSettings.HOT_DICE, HotDice.FORCED);
 * ours.explain().forEach(System.out::println);
 * }</pre>
 */
public final class GreedRules implements Rules<GreedState, GreedMove>,
        FactSource<GreedState, GreedMove> {
    private static final int MAX_PLAYERS = 8;

    private final Settings settings;
    private final Scoring scoring;
    private final Turn freshTurn;
    // Copies of the settings that every turn reads.
    private final int dice;
    private final int target;
    private final int opening;
    private final int minimumBank;
    private final int firstThrow;
    private final int bustPenalty;
    private final HotDice hotDice;
    private final Ending ending;

    GreedRules(Settings settings) {
        this.settings = settings;
        dice = settings.get(GreedSettings.DICE);
        target = settings.get(GreedSettings.TARGET);
        opening = settings.get(GreedSettings.OPENING);
        minimumBank = settings.get(GreedSettings.MINIMUM_BANK);
        firstThrow = settings.get(GreedSettings.FIRST_THROW);
        bustPenalty = settings.get(GreedSettings.BUST_PENALTY);
        hotDice = settings.get(GreedSettings.HOT_DICE);
        ending = settings.get(GreedSettings.ENDING);
        scoring = new Scoring(Combinations.of(settings), dice);
        freshTurn = new Turn(this, 0, dice);
        if (firstThrow > scoring.richest()) {
            throw new IllegalArgumentException(
                    "No roll can reach a first-throw of "
                            + Text.number(firstThrow)
                            + "; the richest is worth "
                            + Text.number(scoring.richest()) + ".");
        }
    }

    /**
     * Changes one of the {@link GreedSettings}.
     *
     * @throws IllegalArgumentException if the value is not allowed
     */
    @Override
    public <T> GreedRules with(Setting<T> setting, T value) {
        return with(settings.with(setting, value));
    }

    @Override
    public GreedRules with(Settings changed) {
        return new GreedRules(changed);
    }

    @Override
    public Game game() {
        return Game.GREED;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    /** Returns what rolls are worth. */
    public Scoring scoring() {
        return scoring;
    }

    Turn freshTurn() {
        return freshTurn;
    }

    /** Returns how many dice a turn starts with. */
    public int dice() {
        return dice;
    }

    @Override
    public int target() {
        return target;
    }

    /**
     * Returns the least turn total that may be banked by a player who has, or
     * has not, banked before.
     */
    public int leastBank(boolean opened) {
        return opened ? minimumBank : Math.max(opening, minimumBank);
    }

    /** Returns the least worth of the keep from a turn's first roll. */
    public int firstThrow() {
        return firstThrow;
    }

    /** Returns the points lost on a third bust in a row. */
    public int bustPenalty() {
        return bustPenalty;
    }

    /** Returns whether hot dice must be rolled. */
    public HotDice hotDice() {
        return hotDice;
    }

    /** Returns what happens at the target. */
    public Ending ending() {
        return ending;
    }

    @Override
    public int maxPlayers() {
        return MAX_PLAYERS;
    }

    @Override
    public GreedState start(int players) {
        checkPlayers(players);
        return new GreedState(new Standings(this, new int[players], 0, false));
    }

    /**
     * Returns a position met at a real table, with seat 0 about to start a
     * turn. A score other than 0 has opened, even a handicap below the opening,
     * and an opponent at the target makes it a last turn.
     *
     * @param scores the banked scores in playing order
     * @throws IllegalArgumentException if no game could stand so
     */
    @Override
    public GreedState position(int... scores) {
        checkPlayers(scores.length);
        return new GreedState(new Standings(this,
                Arrays.copyOf(scores, scores.length), 0, false));
    }

    private static void checkPlayers(int players) {
        if (players < 2 || players > MAX_PLAYERS) {
            throw new IllegalArgumentException("Greed takes 2 to " + MAX_PLAYERS
                    + " players, not " + players + ".");
        }
    }

    @Override
    public List<String> explain() {
        return GreedExplanation.of(this, scoring.combinations());
    }

    /**
     * Explains the rules but for what the combinations are worth, to go beside
     * a scoring table.
     */
    public List<String> explainPlay() {
        return GreedExplanation.of(this, List.of());
    }

    @Override
    public List<Fact> facts(Event<GreedState, GreedMove> event) {
        return GreedFacts.of(event);
    }

    @Override
    public List<Announcement> announce(Event<GreedState, GreedMove> event) {
        return English.announce(facts(event), event);
    }

    @Override
    public boolean equals(Object other) {
        return this == other || (other instanceof GreedRules that
                && settings.equals(that.settings));
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    @Override
    public String toString() {
        return game() + " " + settings;
    }
}
