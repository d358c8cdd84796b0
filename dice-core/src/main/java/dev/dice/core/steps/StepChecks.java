package dev.dice.core.steps;

import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;

/** Checks that a roll or a move is due, for both games. */
public final class StepChecks {
    private StepChecks() {
    }

    /** Refuses a roll that is not the one due. */
    public static void checkRoll(GameState<?, ?> state, Dice dice) {
        check(state, Phase.ROLL);
        if (dice.size() != state.diceToRoll()) {
            throw IllegalMoveException.of(new Refusal.WrongDiceCount(
                    state.diceToRoll(), dice.size()));
        }
        if (dice.die().sides() != state.die().sides()) {
            throw IllegalMoveException.of(
                    new Refusal.WrongDie(state.die(), dice.die()));
        }
    }

    /** Refuses a joker in a roll of fair dice. */
    public static void checkFair(Dice dice) {
        if (dice.jokerBits() != 0) {
            throw IllegalMoveException.of(new Refusal.NoSuchFace(dice,
                    Integer.numberOfTrailingZeros(dice.jokerBits()), "fair"));
        }
    }

    /** Refuses a step unless the game is in the phase for it. */
    public static void check(GameState<?, ?> state, Phase wanted) {
        if (state.phase() != wanted) {
            throw IllegalMoveException.of(new Refusal.NotDue(state.phase()));
        }
    }
}
