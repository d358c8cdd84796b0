package dev.dice.core.newdice;

import dev.dice.core.Announcement;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.FactSource;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.steps.Announcements;
import dev.dice.core.text.Text;
import java.util.List;

/**
 * A New Dice Game with a target and limits. Immutable.
 *
 * <pre>{@code
 * NewDiceRules quick = NewDiceRules.STANDARD
 *         .with(NewDiceSettings.TARGET, 50);
 * NewDiceState start = quick.start(2);
 * }</pre>
 */
public final class NewDiceRules
        implements Rules<NewDiceState, Pick>, FactSource<NewDiceState, Pick> {
    /** A game to 100 with the widest limits. */
    public static final NewDiceRules STANDARD =
            new NewDiceRules(NewDiceSettings.STANDARD);

    private final Settings settings;
    private final int target;
    private final int maxDice;
    private final int maxSides;

    private NewDiceRules(Settings settings) {
        this.settings = settings;
        target = settings.get(NewDiceSettings.TARGET);
        maxDice = settings.get(NewDiceSettings.MAX_DICE);
        maxSides = settings.get(NewDiceSettings.MAX_SIDES);
    }

    /**
     * Changes one of the {@link NewDiceSettings}.
     *
     * @throws IllegalArgumentException if the value is not allowed
     */
    @Override
    public <T> NewDiceRules with(Setting<T> setting, T value) {
        return with(settings.with(setting, value));
    }

    @Override
    public NewDiceRules with(Settings changed) {
        return new NewDiceRules(changed);
    }

    @Override
    public Game game() {
        return Game.NEW_DICE;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public int target() {
        return target;
    }

    /** Returns the most dice that may be picked. */
    public int maxDice() {
        return maxDice;
    }

    /** Returns the most sides that may be picked. */
    public int maxSides() {
        return maxSides;
    }

    @Override
    public int maxPlayers() {
        return 2;
    }

    @Override
    public NewDiceState start(int players) {
        checkPlayers(players);
        return position(0, 0);
    }

    /**
     * Returns a position met at a real table, with seat 0 about to pick the
     * number of dice; play a {@link Pick} to reach the other's choice of sides.
     *
     * @param scores the two scores
     * @throws IllegalArgumentException if no game could stand so
     */
    @Override
    public NewDiceState position(int... scores) {
        checkPlayers(scores.length);
        for (int score : scores) {
            if (score < 0 || score >= target) {
                throw new IllegalArgumentException("A score of "
                        + Text.number(score)
                        + " is impossible: while the game lasts, scores run "
                        + "from 0 to " + Text.number(target - 1) + ".");
            }
        }
        return new NewDiceState(this, new int[] {scores[0], scores[1]}, 1, 0,
                null, null);
    }

    private static void checkPlayers(int players) {
        if (players != 2) {
            throw new IllegalArgumentException(
                    "A New Dice Game takes 2 players, not " + players + ".");
        }
    }

    @Override
    public List<String> explain() {
        return List.of(new String[] {
                "Two players take turns to start a round. The starter picks "
                        + "the number of dice, from 1 to "
                        + Text.number(maxDice)
                        + ". The other picks their number of sides, from 2 to "
                        + Text.number(maxSides) + ".",
                "Each rolls those dice, the starter first. A roll is worth its "
                        + "most frequent face times how often it came up. "
                        + "Among equally frequent faces the highest counts.",
                "The better roll earns its player the difference. Equal rolls "
                        + "earn nothing.",
                "Example: 3 1 3 5 3 3 2 1 is worth 12 and 5 2 5 2 1 2 5 3 is "
                        + "worth 15, so the second player earns 3.",
                "The first to reach " + Text.number(target) + " wins."});
    }

    @Override
    public List<Announcement> announce(Event<NewDiceState, Pick> event) {
        return Announcements.of(facts(event), event);
    }

    @Override
    public List<Fact> facts(Event<NewDiceState, Pick> event) {
        return NewDiceFacts.of(event);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NewDiceRules that
                && settings.equals(that.settings);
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
