package dev.dice.app.setup;

import dev.dice.app.games.Games;
import dev.dice.app.platform.Style;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceSettings;
import dev.dice.core.record.Rolls;

/** How large a game may be on a kind of front end. */
public final class Limits {
    private static final int KEYPAD_OPPONENTS = 3;

    /** The most dice, and sides, that a phone's screen has room for. */
    private static final int KEYPAD_PICK = 20;

    private Limits() {
    }

    static int minOpponents(Rules<?, ?> rules) {
        return Games.minPlayers(rules) - 1;
    }

    static int maxOpponents(Style style, Rules<?, ?> rules) {
        return Math.min(rules.maxPlayers() - 1,
                style == Style.KEYPAD ? KEYPAD_OPPONENTS : Integer.MAX_VALUE);
    }

    static Rules<?, ?> usualRules(Style style, Game game) {
        return style == Style.KEYPAD && game == Game.NEW_DICE
                ? NewDiceRules.STANDARD
                        .with(NewDiceSettings.MAX_DICE, KEYPAD_PICK)
                        .with(NewDiceSettings.MAX_SIDES, KEYPAD_PICK)
                : Games.usualRules(game);
    }

    /** Refuses a game that a front end cannot show. */
    public static void check(Style style, Rules<?, ?> rules, int players,
            Rolls rolls) {
        boolean largePicks = rules instanceof NewDiceRules picks
                && Math.max(picks.maxDice(), picks.maxSides()) > KEYPAD_PICK;
        if (style == Style.KEYPAD && (players > KEYPAD_OPPONENTS + 1
                || rolls == Rolls.TYPED || largePicks)) {
            throw new IllegalArgumentException(
                    "It is not a game for the phone.");
        }
    }
}
