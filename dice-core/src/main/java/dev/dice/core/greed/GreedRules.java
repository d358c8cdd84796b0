package dev.dice.core.greed;

import dev.dice.core.Announcement;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.FactSource;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.steps.Announcements;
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

    /** Solvers keep a row for each step that a roll can add. */
    private static final int MAX_STEPS = 120_000;

    private final Settings settings;
    private final Scoring scoring;
    private final RulesInForce inForce;

    // By seat; the last stands for all that have no setting of their own.
    private final Loadout[] loadouts = new Loadout[LoadoutRule.SEATS + 1];
    private final LoadedHands[] hands = new LoadedHands[loadouts.length];
    private final Turn[] firstTurns = new Turn[loadouts.length];
    private final boolean loaded;

    // Copies of the settings that every turn reads.
    private final int dice;
    private final int target;
    private final int pointStep;
    private final int rounds;

    GreedRules(Settings settings) {
        this(settings, Combinations.of(settings));
    }

    private GreedRules(Settings settings, Scoring scoring) {
        this.settings = settings;
        dice = settings.get(GreedSettings.DICE);
        target = settings.get(GreedSettings.TARGET);
        rounds = settings.get(GreedSettings.ROUNDS);
        this.scoring = scoring;
        if (scoring.combinations().isEmpty()) {
            List<Setting<PatternWorth>> patterns =
                    GreedSettings.patterns(settings);
            String reason = "no roll scores any points.";
            throw new SettingClash("With the patterns "
                    + Text.join(", ", patterns) + " as they are, " + reason,
                    patterns, reason);
        }
        int step = bustPenalty();
        for (Combination combination : scoring.combinations()) {
            step = Points.commonDivisor(combination.points(), step);
        }
        if (scoring.richest() / step > MAX_STEPS) {
            throw new IllegalArgumentException("One roll can be worth "
                    + Text.number(scoring.richest()) + ", while scores step by "
                    + step + "; it may be worth at most "
                    + Text.number(MAX_STEPS) + " steps.");
        }
        pointStep = step;
        inForce = new RulesInForce(GreedSettings.houseRules(settings, step));
        loaded = handOutDice();
        inForce.check(this);
        EndlessTurns.check(this);
    }

    /** Tells whether any are loaded. */
    private boolean handOutDice() {
        boolean any = false;
        for (int seat = 0; seat < loadouts.length; seat++) {
            Loadout own = settings.get(LoadoutRule.deciding(settings, seat));
            loadouts[seat] = own.isFair() ? Loadout.OFF : own;
            hands[seat] = own.isFair() ? null : new LoadedHands(own, dice);
            firstTurns[seat] = Turn.first(this, seat);
            any |= !own.isFair();
        }
        return any;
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
        if (changed.equals(settings)) {
            return this;
        }
        // Rules that differ only in their target share the look-up, which a
        // phone has little room for.
        return changed.with(GreedSettings.TARGET, target).equals(settings)
                ? new GreedRules(changed, scoring) : new GreedRules(changed);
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

    RulesInForce inForce() {
        return inForce;
    }

    /** Tells whether any seat has a die that is not fair. */
    public boolean hasLoadedDice() {
        return loaded;
    }

    /** Returns the dice of a seat; {@link Loadout#OFF} if all are fair. */
    public Loadout loadout(int seat) {
        return loadouts[Math.min(seat, LoadoutRule.SEATS)];
    }

    /** Null if the seat's dice are fair. */
    LoadedHands hands(int seat) {
        return hands[seat];
    }

    /** Returns a seat's turn before its first roll. */
    public Turn firstTurn(int seat) {
        return firstTurns[loaded ? Math.min(seat, LoadoutRule.SEATS) : 0];
    }

    /**
     * Returns a seat's turn that is about to roll the last so many of its dice
     * with one step of points at stake, which stands for any such turn past its
     * first roll.
     *
     * @throws IllegalArgumentException if these rules never roll so many
     */
    public Turn laterTurn(int seat, int diceLeft) {
        if (diceLeft < 1 || diceLeft > dice) {
            throw new IllegalArgumentException(
                    "These rules never roll " + Text.dice(diceLeft) + ".");
        }
        return firstTurn(seat).at(pointStep, diceLeft);
    }

    /**
     * Returns what every score is a multiple of: the greatest common divisor
     * of the combinations and the penalty.
     */
    public int pointStep() {
        return pointStep;
    }

    /**
     * Tells whether more points can be worse than fewer, as when they end a
     * game too early or overshoot the target.
     */
    public boolean morePointsCanHurt() {
        return inForce.morePointsCanHurt();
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
     * has not, banked before. The score, which some rules count too, plays no
     * part.
     */
    public int leastBank(boolean opened) {
        return Math.max(settings.get(GreedSettings.MINIMUM_BANK),
                opened ? 0 : settings.get(GreedSettings.OPENING));
    }

    /** Returns the least turn total that a player with some score may bank. */
    public int leastBank(int score, boolean opened) {
        return inForce.leastBank(score, opened);
    }

    /**
     * Returns the most that the turn of a player with some score may come
     * to.
     */
    public int mostTotal(int score) {
        return inForce.mostTotal(score);
    }

    /** Returns the least worth of the keep from a turn's first roll. */
    public int firstThrow() {
        return settings.get(GreedSettings.FIRST_THROW);
    }

    /** Returns the points lost on a third bust in a row. */
    public int bustPenalty() {
        return settings.get(GreedSettings.BUST_PENALTY);
    }

    /**
     * Tells whether a third bust in a row costs something, so that busts are
     * counted.
     */
    public boolean countsBusts() {
        return inForce.countsBusts();
    }

    /** Returns what a third bust in a row leaves of a score. */
    public int afterThirdBust(int score) {
        return Math.max(Standings.LOWEST_SCORE / pointStep * pointStep,
                inForce.afterThirdBust(score));
    }

    /** Returns whether hot dice must be rolled. */
    public HotDice hotDice() {
        return settings.get(GreedSettings.HOT_DICE);
    }

    /** Returns what happens at the target. */
    public Ending ending() {
        return settings.get(GreedSettings.ENDING);
    }

    /**
     * Returns the turns that everyone has, or 0 if the game is played to the
     * target.
     */
    public int rounds() {
        return rounds;
    }

    /** Tells whether it matters who plays first in a round. */
    public boolean roundOrderMatters() {
        return inForce.end().roundOrderMatters();
    }

    /** Tells whether a banked turn may be offered to the next player. */
    public boolean offersTakeovers() {
        return inForce.offersTakeovers();
    }

    /** Returns how many must play: 2, or 1 for a game of fixed rounds. */
    public int minPlayers() {
        return rounds == 0 ? 2 : 1;
    }

    @Override
    public int maxPlayers() {
        return MAX_PLAYERS;
    }

    @Override
    public GreedState start(int players) {
        checkPlayers(players);
        return position(new int[players]);
    }

    /**
     * Returns the state before the first turn, where any seat may start. That
     * lets players keep their seats, and so their loadouts.
     *
     * @throws IllegalArgumentException if so many cannot play, or there is no
     * such seat
     */
    public GreedState start(int players, int first) {
        checkPlayers(players);
        return new GreedState(CheckedPositions.standings(this, new int[players],
                first, first, 1));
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
        return positionInRound(1, 0, scores);
    }

    /**
     * Returns such a position where the {@link #roundOrderMatters() order in a
     * round matters}. Of equal scores, the one that plays earlier in a round
     * counts as reached first.
     *
     *
     * @param round the round being played, from 1; 1 unless the rounds are
     * fixed
     * @param place how many play before seat 0 in a round
     * @param scores the banked scores in playing order, from seat 0
     * @throws IllegalArgumentException if no game could stand so
     */
    public GreedState positionInRound(int round, int place, int... scores) {
        checkPlayers(scores.length);
        if (place < 0 || place >= scores.length) {
            throw new IllegalArgumentException(
                    "The places in a round run from 1 to " + scores.length
                            + ", not " + (place + 1L) + ".");
        }
        return new GreedState(CheckedPositions.standings(this,
                Arrays.copyOf(scores, scores.length), 0,
                place == 0 ? 0 : scores.length - place, round));
    }

    private void checkPlayers(int players) {
        if (players < minPlayers() || players > MAX_PLAYERS) {
            throw new IllegalArgumentException("Greed takes " + minPlayers()
                    + " to " + MAX_PLAYERS + " players, not " + players + ".");
        }
    }

    @Override
    public List<String> explain() {
        return GreedExplanation.of(this, true);
    }

    /**
     * Explains the rules but for what the combinations are worth, to go beside
     * a scoring table.
     */
    public List<String> explainPlay() {
        return GreedExplanation.of(this, false);
    }

    @Override
    public List<Fact> facts(Event<GreedState, GreedMove> event) {
        return GreedFacts.of(event);
    }

    @Override
    public List<Announcement> announce(Event<GreedState, GreedMove> event) {
        return Announcements.of(facts(event), event);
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
