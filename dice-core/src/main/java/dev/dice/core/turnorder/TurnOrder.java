package dev.dice.core.turnorder;

import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.LoadedDiceState;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;

/** The checks of turn order that both games make. */
public final class TurnOrder {
    private TurnOrder() {
    }

    /** Refuses a roll that is not the one due. */
    public static void checkRoll(GameState<?, ?> state, Dice dice) {
        check(state, Phase.ROLL);
        if (dice.size() != state.diceToRoll()) {
            throw IllegalMoveException.of(new Refusal.WrongDiceCount(
                    state.diceToRoll(), dice.size()));
        }
        if (dice.die().sides() != state.die().sides()) {
            throw IllegalMoveException
                    .of(new Refusal.WrongDie(state.die(), dice.die()));
        }
        if (dice.jokers() != 0 && !(state instanceof LoadedDiceState loaded
                && loaded.hasLoadedDice())) {
            throw fairJoker(dice);
        }
    }

    /** Returns the refusal of a roll of fair dice that shows a joker. */
    public static IllegalMoveException fairJoker(Dice dice) {
        return IllegalMoveException.of(new Refusal.NoSuchFace(dice,
                Integer.numberOfTrailingZeros(dice.jokers()), "fair"));
    }

    /** Refuses a step unless the game is in the phase for it. */
    public static void check(GameState<?, ?> state, Phase wanted) {
        if (state.phase() != wanted) {
            throw IllegalMoveException.of(new Refusal.NotDue(state.phase()));
        }
    }
}
