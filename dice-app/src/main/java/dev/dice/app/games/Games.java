package dev.dice.app.games;

import dev.dice.app.board.GameParts;
import dev.dice.app.greed.GreedParts;
import dev.dice.app.newdice.NewDiceParts;
import dev.dice.app.platform.Storage;
import dev.dice.app.view.GameLength;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.text.Text;

/** Finds a game's parts. */
public final class Games {
    private Games() {
    }

    /** Returns the parts of the game that some rules belong to. */
    @SuppressWarnings("unchecked") // a game has one pair of types
    public static <S extends GameState<S, M>, M> GameParts<S, M>
            parts(Rules<S, M> rules) {
        GameParts<?, ?> parts = rules.game() == Game.GREED ? new GreedParts()
                : new NewDiceParts();
        return (GameParts<S, M>) parts;
    }

    /** Returns a game's rules when nothing changes them. */
    public static Rules<?, ?> usualRules(Game game) {
        return game == Game.GREED ? Preset.GREED.rules()
                : NewDiceRules.STANDARD;
    }

    /**
     * Returns the preset's name if the rules are a preset's, whatever their
     * target, and else the game's.
     */
    public static <S extends GameState<S, M>, M> String
            name(Rules<S, M> rules) {
        return parts(rules).name(rules);
    }

    /** Returns a game's heading, such as "Farkle, to 10,000". */
    public static String title(Rules<?, ?> rules) {
        return title(name(rules), rules);
    }

    /** Returns that heading under another name. */
    public static String title(String name, Rules<?, ?> rules) {
        return name + ", " + length(rules).whole();
    }

    /** Returns it under the user's own name for the rules, if there is one. */
    public static String title(Rules<?, ?> rules, Storage storage) {
        return title(name(rules, storage), rules);
    }

    /** Returns the name in that heading. */
    public static String name(Rules<?, ?> rules, Storage storage) {
        return storage.ownName(rules).orElse(name(rules));
    }

    /** Returns when a game under some rules ends. */
    public static <S extends GameState<S, M>, M> GameLength
            length(Rules<S, M> rules) {
        return parts(rules).length(rules.start(2));
    }

    /** Returns how few may play under some rules. */
    public static <S extends GameState<S, M>, M> int
            minPlayers(Rules<S, M> rules) {
        return parts(rules).minPlayers(rules);
    }

    /** Returns some rules with a winning score that has been typed. */
    public static <S extends GameState<S, M>, M> Rules<S, M>
            withTarget(Rules<S, M> rules, String typed) {
        try {
            return rules.with(rules.settings().with("target", typed));
        } catch (IllegalArgumentException e) {
            // A form shows the message as a sentence of its own.
            throw new IllegalArgumentException(Text.capitalise(e.getMessage()));
        }
    }
}
