package dev.dice.ai.newdice;

import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.ai.strategy.CleverMood;
import dev.dice.core.Chance;
import dev.dice.core.Strategy;
import dev.dice.core.newdice.NewDiceProvider;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.text.Text;

/**
 * The built-in players of A New Dice Game that need no solved game. More dice
 * and more sides make a larger swing. They use a limit of 50 or less as it
 * stands, and 20 otherwise.
 *
 * <pre>{@code
 * NewDiceRules rules = NewDiceRules.STANDARD;
 * var game = new Moderator<>(rules, List.of(
 *         Player.of("Ada", NewDiceBot.CLEVER.create(rules)),
 *         Player.of("Bo", NewDiceBot.RANDOM.create(rules))), 42);
 * game.playToEnd(1000);
 * System.out.println(game.currentPlayer() + " wins");
 * }</pre>
 */
public enum NewDiceBot implements NewDiceProvider {
    /** Picks uniformly. */
    RANDOM,

    /** Picks from the lowest quarter of the range. */
    COWARD,

    /** Picks from the highest quarter. */
    GAMBLER,

    /**
     * Picks low when level, from the middle when leading, and high when
     * behind.
     */
    CLEVER;

    private static final int BANDS = 4;

    @Override
    public String id() {
        return Text.key(name());
    }

    @Override
    public Strategy<NewDiceState, Pick> create(NewDiceRules rules) {
        return (state,
                chance) -> new Pick(state.minPick() + offset(state, chance));
    }

    private int offset(NewDiceState state, Chance chance) {
        int choices = PickLimit.of(state.maxPick()) - state.minPick() + 1;
        if (this == RANDOM) {
            return chance.below(choices);
        }
        int band = Math.max(1, choices / BANDS);
        CleverMood mood = this == COWARD ? CleverMood.LEVEL
                : this == GAMBLER ? CleverMood.BEHIND
                        : CleverMood.of(
                                state.score(state.seat())
                                        - state.score(1 - state.seat()),
                                state.rules().target());
        int lowest = mood == CleverMood.LEVEL ? 0 : mood == CleverMood.LEADING
                ? (choices - band) / 2 : choices - band;
        return lowest + chance.below(band);
    }

    @Override
    public String toString() {
        return id();
    }
}
