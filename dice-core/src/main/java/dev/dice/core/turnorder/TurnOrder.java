package dev.dice.core.turnorder;

import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Phase;
import dev.dice.core.text.Text;

/** The checks of turn order that both games make. */
public final class TurnOrder {
    private TurnOrder() {
    }

    /** Refuses a roll that is not the one due. */
    public static void checkRoll(GameState<?, ?> state, Dice dice) {
        if (state.phase() != Phase.ROLL) {
            throw new IllegalMoveException(notDue(state.phase()));
        }
        if (dice.size() != state.diceToRoll()) {
            throw new IllegalMoveException(
                    "Roll " + Text.dice(state.diceToRoll()) + ", not "
                            + Text.number(dice.size()) + ".");
        }
        if (dice.die().sides() != state.die().sides()) {
            throw new IllegalMoveException(
                    "Roll a " + state.die() + ", not a " + dice.die() + ".");
        }
    }

    /** Says what a game in this phase wants instead. */
    public static String notDue(Phase phase) {
        if (phase == Phase.OVER) {
            return "The game is over.";
        }
        return phase == Phase.ROLL ? "The dice must be rolled first."
                : "A move must be made first.";
    }
}
