package dev.dice.core.record;

import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * Any state of either game as one line of text, rules included, as FEN is in
 * chess. Equal states have equal texts.
 *
 * <pre>{@code
 * GameState<?, ?> state = Positions.read(
 *         "farkle scores=2500,4000 turn=350 roll=5,2,6");
 * System.out.println(state.legalMoves().size()); // 2
 * System.out.println(Positions.write(state));
 * }</pre>
 */
public final class Positions {
    private Positions() {
    }

    /**
     * Reads a position of either game.
     *
     * @throws IllegalArgumentException naming the cause, if the text is
     * malformed or no game could stand so
     */
    public static GameState<?, ?> read(String text) {
        List<Object> names = new ArrayList<>(List.of(Preset.values()));
        names.add(Game.NEW_DICE);
        return Names.find("preset or game", new Fields(text).name(), names)
                .equals(Game.NEW_DICE) ? NewDiceState.parse(text)
                        : GreedState.parse(text);
    }

    /**
     * Writes a position.
     *
     * @throws IllegalArgumentException if it is not a state of this library
     */
    public static String write(GameState<?, ?> state) {
        checkBuiltIn(state);
        return state instanceof GreedState greed ? greed.positionText()
                : ((NewDiceState) state).positionText();
    }

    static void checkBuiltIn(GameState<?, ?> state) {
        if (!(state instanceof GreedState || state instanceof NewDiceState)) {
            throw new IllegalArgumentException(
                    "Only Greed and A New Dice Game can be written down, "
                            + "not rules of your own.");
        }
    }

    /**
     * Returns the state before the first turn, with a seat to start.
     *
     * @throws IllegalArgumentException if so many cannot play, or that seat
     * cannot start; in A New Dice Game only seat 0 can
     */
    @SuppressWarnings("unchecked") // Greed's rules fix S
    static <S extends GameState<S, M>, M> S start(Rules<S, M> rules,
            int players, int first) {
        if (first == 0) {
            return rules.start(players);
        } else if (rules instanceof GreedRules greed) {
            return (S) greed.start(players, first);
        }
        throw new IllegalArgumentException(
                "In this game the first seat starts.");
    }

    /** The rules that a game's settings are applied to. */
    static Rules<?, ?> usualRules(Game game) {
        return game == Game.GREED ? Preset.BASIC.rules()
                : NewDiceRules.STANDARD;
    }
}
